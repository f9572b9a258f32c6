// Who a mail's sender says it is. docs/findings.md has these rules.
import { sameOwner, type Brand } from '../knowledge/brands';
import { once } from '../knowledge/once';
import { DESK_WORDS, isMailboxProvider, OUTSIDER_WORDS, PERSONAL_NAMES } from '../knowledge/senders';
import type { Knowledge, Site } from '../knowledge/site';
import { likelyHoldsName } from '../knowledge/suffixes';
import { fitText } from '../url/limits';
import type { Link } from '../url/link';
import { namingsIn, partsOf, type Naming } from './naming';
import { anyOf, fold } from './phrases';

const patterns = once(() => ({
  desk: new RegExp(anyOf(DESK_WORDS), 'g'),
  outsider: new RegExp(anyOf(OUTSIDER_WORDS)),
}));

/** Longer text is treated as a sentence, not as a name. */
const LONGEST_NAME = 80;
/** Room for the name of a product, as in "DocuSign Electronic Signature". */
const MOST_OWN_WORDS = 2;
const VIA = /\s\(?(?:via|über|vía|a través de|por meio de)\s/i;
const WORKS_AT = / (?:from|at) /;
/** Spaces between a name's letters hide it from mail filters. */
const SPACED_OUT = /\b(?:\w ){3,}\w\b/g;
/** A short title in front of a person's name, such as "Ing." for an engineer. */
const TITLE = /^[A-Z][a-z]{1,2}\. (?=[A-Z])/;

/** Whether anyone can have a mailbox at this host. Subdomains don't count: a provider sends its own mail from them. */
export const hasOpenMailboxes = ({ host, id }: Site): boolean =>
  host.hostname === id && isMailboxProvider(id);

/**
 * Whether a mailing list or a service sent somebody else's message under its own address. An address at a public
 * mailbox provider never counts as one.
 */
export function isRelayed({ text = '', inMail }: Link, site: Site): boolean {
  return (VIA.test(text) || inMail?.isFromList === true) && !hasOpenMailboxes(site);
}

function isClaim({ name, means, ownWords }: Naming, text: string, site: Site | undefined): boolean {
  const folded = fold(text);
  const own = ownWords.filter((word) => word.replace(patterns().desk, '') !== '');
  const isPerson = PERSONAL_NAMES.has(name) && folded === name && text !== text.toUpperCase();
  if (means === 'seldom' || isPerson) return false;
  if (own.length === 0) return true;
  // With other words beside it, an ambiguous name is read as the ordinary word or personal name. If one of those words
  // is also in the sender's domain, the sender is a firm using its own name.
  const isAmbiguous = means !== 'surely' || PERSONAL_NAMES.has(name);
  const namesItself = own.some((word) => word.length > 3 && site?.id.includes(word));
  const leads = folded.replace(/^the /, '').replaceAll(' ', '').startsWith(name);
  return leads && !isAmbiguous && !namesItself && own.length <= MOST_OWN_WORDS;
}

/**
 * Whether the site could be the brand's. No table lists all of a brand's sites, so this also accepts an established
 * site that contains its name, its exact name under a large market's suffix and, for a government, any institution.
 */
function mayBelongTo({ brand, name }: Naming, site: Site): boolean {
  // Telephone companies write to their customers from the domain of the customers' own mailboxes.
  if (sameOwner(brand, site.brand)) return !hasOpenMailboxes(site) || brand.sector === 'telecoms';
  const letters = site.id.replaceAll('-', '');
  const isCountrySite =
    site.standing === 'little-known' &&
    letters.startsWith(`${name}.`) &&
    likelyHoldsName(brand, letters.slice(name.length + 1));
  const isOffice = site.standing === 'institution' && brand.sector === 'government';
  return (site.standing === 'established' && letters.includes(name)) || isCountrySite || isOffice;
}

/** The brand that a sender's name claims to be, or null if there is none or the sender's domain may belong to it. */
export function falselyClaimed(written: string, site: Site | undefined, knowledge: Knowledge): Brand | null {
  const [whole = ''] = fitText(written).split(VIA, 1);
  if (whole.length > LONGEST_NAME || patterns().outsider.test(fold(whole))) return null;
  const parts = partsOf(
    whole
      .replace(TITLE, '')
      .replace(WORKS_AT, ' | ')
      .replace(SPACED_OUT, (word) => word.replaceAll(' ', '')),
  );
  const namings = parts.flatMap((text) => namingsIn(text, knowledge).map((naming) => ({ naming, text })));
  if (site && namings.some(({ naming }) => mayBelongTo(naming, site))) return null;
  // An ambiguous brand name counts only in the first part of the sender's name.
  const claim = namings.find(
    ({ naming, text }) => (naming.means === 'surely' || text === parts[0]) && isClaim(naming, text, site),
  );
  return claim?.naming.brand ?? null;
}
