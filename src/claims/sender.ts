// Who a mail's sender says it is. docs/findings.md has these rules.
import { domainFor, sameOwner, type Brand } from '../knowledge/brands';
import { FOREIGN, latinReading } from '../knowledge/lookalikes';
import { once } from '../knowledge/once';
import { DESK_WORDS, OUTSIDER_WORDS, PERSONAL_NAMES } from '../knowledge/senders';
import { SHORTEST_DISTINCTIVE } from '../knowledge/directory';
import type { Knowledge, Site } from '../knowledge/site';
import { likelyHoldsName } from '../knowledge/suffixes';
import { isAscii } from '../url/characters';
import { fitText } from '../url/limits';
import type { Link } from '../url/link';
import { hasOpenMailboxes } from './mail';
import { namingsIn, partsOf, type Naming } from './naming';
import { VIA } from './relayed';
import { ownWordsIn } from './page-phrases';
import { anyOf, fold } from './phrases';

const patterns = once(() => ({
  desk: new RegExp(anyOf(DESK_WORDS), 'g'),
  outsider: new RegExp(anyOf(OUTSIDER_WORDS)),
}));

/** A link's text with more words of its own is a sentence. A mail program shows only a name's start, so that has no limit. */
const MOST_OWN_WORDS = 2;
/** These part a name as a bar does: "Sarah from Booking.com", "[Urgent] PayPal". */
const BREAK = / (?:from|at) |[[\]]/g;
const EMAIL_ADDRESS = /[^\s@]{1,64}@[^\s.]{1,63}\.\S+/g;
/** Spaces between a name's letters hide it from mail filters. */
const SPACED_OUT = /\b(?:\w ){3,}\w\b/g;
/** A short title in front of a person's name, such as "Ing." for an engineer. */
const TITLE = /^[A-Z][a-z]{1,2}\. (?=[A-Z])/;

/** Leaves out the words for a department, and stray letters. */
function withoutDesks(words: readonly string[]): string[] {
  return words.filter((word) => /.{2}/u.test(word.replace(patterns().desk, '')));
}

/** About as much of a name as a mail program shows. */
const LONGEST_SHOWN = 40;

/** "Netflix Fan Club" tells its reader that it is not Netflix, unless it also speaks as the brand's desks do. */
function isOutsider(after: string, text: string): boolean {
  const { outsider, desk } = patterns();
  return text.length <= LONGEST_SHOWN && outsider.test(after) && after.search(desk) < 0;
}

function isClaim(naming: Naming, text: string, { role }: Link, sites: readonly Site[]): boolean {
  const { name, means, ownWords, before, after } = naming;
  const own = withoutDesks(ownWords);
  const isPerson = PERSONAL_NAMES.has(name) && fold(text) === name && text !== text.toUpperCase();
  if (means === 'seldom' || isPerson) return false;
  if (own.length === 0) return true;
  // With other words beside it, an ambiguous name is read as the ordinary word or personal name. If one of those words
  // is also in the sender's domain, the sender is a firm using its own name.
  const isAmbiguous = means !== 'surely' || PERSONAL_NAMES.has(name);
  const namesItself = own.some((word) => word.length > 3 && sites[0]?.id.includes(word));
  const leads = withoutDesks(ownWordsIn(before)).length === 0;
  return (
    leads &&
    !isOutsider(after, text) &&
    !isAmbiguous &&
    !namesItself &&
    (role !== undefined || own.length <= MOST_OWN_WORDS)
  );
}

/** Providers keep mailboxes such as `support` for themselves. A telephone company uses its main domain as it likes. */
function isProvidersOwn(brand: Brand, { href }: Link, { id }: Site): boolean {
  const mailbox = /^mailto:(no-?reply|[a-z]{4,})@/i.exec(href)?.[1];
  const isDesk = mailbox !== undefined && withoutDesks(ownWordsIn(fold(mailbox))).length === 0;
  return isDesk || (brand.sector === 'telecoms' && domainFor(brand, '') === id);
}

/**
 * Whether the site could be the brand's. No table lists all of a brand's sites, so this also accepts an established
 * site that contains its name, its exact name under a large market's suffix and, for a government, any institution.
 */
function mayBelongTo({ brand, name }: Naming, link: Link, site: Site, knowledge: Knowledge): boolean {
  const isOpen = hasOpenMailboxes(site, knowledge);
  if (sameOwner(brand, site.brand)) return !isOpen || isProvidersOwn(brand, link, site);
  const letters = site.id.replaceAll('-', '');
  const isCountrySite =
    site.standing === 'little-known' &&
    letters.startsWith(`${name}.`) &&
    likelyHoldsName(brand, letters.slice(name.length + 1));
  const isOffice = site.standing === 'institution' && brand.sector === 'government';
  return (site.standing === 'established' && !isOpen && letters.includes(name)) || isCountrySite || isOffice;
}

/** A name may be spelt wholly in another alphabet's lookalikes. A short word of that alphabet looks like a brand by chance. */
function namingsOf(text: string, knowledge: Knowledge): Naming[] {
  const latin = latinReading(text);
  const disguised = latin === text || latin.includes(FOREIGN) ? [] : namingsIn(latin, knowledge, true);
  const isLong = ({ name }: Naming): boolean => name.length >= SHORTEST_DISTINCTIVE;
  return [...namingsIn(text, knowledge, true), ...disguised.filter(isLong)];
}

/**
 * The brand that a sender's name claims to be, or null if there is none or one of the sender's `sites` may belong to it.
 * Each part of the name is judged by itself, so that no part can excuse another.
 */
export function falselyClaimed(link: Link, sites: readonly Site[], knowledge: Knowledge): Brand | null {
  const name = fitText(link.text ?? '')
    .replace(EMAIL_ADDRESS, ' | ')
    .replace(TITLE, '')
    // Scripts without spaces aren't cut at their words, so their desks go first.
    .replace(patterns().desk, (word) => (isAscii(word) ? word : ' '))
    .replace(SPACED_OUT, (word) => word.replaceAll(' ', ''));
  // In a link's text, what follows "via" is a means of writing.
  const namings = name
    .split(VIA, link.role ? undefined : 1)
    .flatMap((sender) =>
      partsOf(sender.replace(BREAK, ' | ')).flatMap((text, at) =>
        namingsOf(text, knowledge).map((naming) => ({ naming, text, at })),
      ),
    );
  if (namings.some(({ naming }) => sites.some((site) => mayBelongTo(naming, link, site, knowledge))))
    return null;
  // An ambiguous brand name counts only in the first part of the sender's name.
  const claim = namings.find(
    ({ naming, text, at }) => (naming.means === 'surely' || at === 0) && isClaim(naming, text, link, sites),
  );
  return claim?.naming.brand ?? null;
}
