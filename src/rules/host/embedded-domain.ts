import { suffixesOf } from '../../knowledge/brands';
import { brandNamedBy, isDistinctive } from '../../knowledge/directory';
import { likelyHoldsName, TWO_LEVEL_SUFFIX } from '../../knowledge/suffixes';
import { writtenAt, type Run } from '../../name/chosen-name';
import { parseHost, toUnicode } from '../../url/host';
import type { HostEvidence } from '../evidence';
import type { Found, Imitation } from '../finding';

interface Embedding {
  readonly domain: string;
  readonly distinctive: boolean;
  readonly first: Run;
  /** The runs of its suffix. */
  readonly suffix: readonly Run[];
}

/**
 * What a brand's suffix can start with: two or three letters, or one of the few longer words. Other runs need no
 * look-up.
 */
const OPENS_SUFFIX = /^(?:[a-z]{2,3}|gouv|info|bank|finance|exchange|network)$/;

/** As in `bank-of-new-zealand`. */
const MOST_RUNS_IN_NAME = 4;

/** Owned domains spelt by consecutive runs, with dots or hyphens between them. */
function embeddings({ site, name, directory, tables }: HostEvidence): Embedding[] {
  const { runs } = name;
  const found: Embedding[] = [];
  for (let at = 1; at < runs.length; at++) {
    const opener = runs[at]?.text ?? '';
    if (!OPENS_SUFFIX.test(opener) && !directory.personalSuffixes.has(opener)) continue;
    for (let from = Math.max(0, at - MOST_RUNS_IN_NAME); from < at; from++) {
      for (let to = Math.min(at + 2, runs.length); to > at; to--) {
        const [label, suffix] = [runs.slice(from, at), runs.slice(at, to)];
        const first = runs[from];
        if (!first) continue;
        const reads = `${label.map(({ text }) => text).join('-')}.${suffix.map(({ text }) => text).join('.')}`;
        // A protected site may have an international name of its own.
        const written =
          name.glyphs && parseHost(writtenAt(name, first.start, suffix.at(-1)?.end ?? 0))?.hostname;
        const domain = written && directory.ownerOf(written) ? written : reads;
        // An established site's `.fr.` is mostly a language, so only a listed domain counts there.
        const brand =
          site.standing === 'established'
            ? directory.ownerOf(domain)
            : brandNamedBy(domain, directory, tables);
        if (!brand) continue;
        const distinctive = isDistinctive(name.letters.slice(first.start, label.at(-1)?.end), brand);
        found.push({ domain: toUnicode(domain), distinctive, first, suffix });
      }
    }
  }
  return found;
}

/** Suffixes that nobody uses as an ordinary word or a language code in a host. */
const UNMISTAKABLE_SUFFIX = new RegExp(`\\.(?:com|org|gov|${TWO_LEVEL_SUFFIX})$`);

/** With a shorter name in front, `com` is mostly the end of a word or stands for "communications". */
const GLUED_SUFFIX = /^(.{6,})(?:com|cojp)$/;

/** A brand's domain with a dot left out: `wwwpaypal.com`, `paypalcom.net`. */
function withoutItsDot({ name: { runs, label, suffix }, directory }: HostEvidence): string | undefined {
  for (const text of [label, ...runs.map((run) => run.text)]) {
    const front = text.includes('co') && GLUED_SUFFIX.exec(text)?.[1];
    const domain = front
      ? `${front}.${text.endsWith('jp') ? 'co.jp' : 'com'}`
      : text.startsWith('www') && `${text.slice(3)}.${suffix}`;
    if (domain && directory.ownerOf(domain)) return domain;
  }
  return undefined;
}

const COM_OF_COUNTRY = /^com?\.[a-z]{2}$/;

/**
 * A brand's `.com` domain followed by a country code: `roblox.com.gl`. It is left to the score in a large market, or if
 * the brand already has such country sites, since the brand may own more than are listed.
 */
function beforeCountry({
  site,
  name: { label, suffix },
  mention,
  directory,
}: HostEvidence): string | undefined {
  if (site.standing !== 'little-known' || !suffix.startsWith('com.') || !COM_OF_COUNTRY.test(suffix))
    return undefined;
  const brand = directory.ownerOf(`${label}.com`);
  const isWorldwide =
    brand &&
    mention?.token.ambiguous === false &&
    !likelyHoldsName(brand, suffix) &&
    ![...suffixesOf(brand)].some((own) => COM_OF_COUNTRY.test(own));
  return isWorldwide ? `${label}.com` : undefined;
}

/** A brand's whole domain inside another host. */
export function embeddedDomain(evidence: HostEvidence): Found<'embedded-domain', Imitation> {
  const { site, name } = evidence;
  // CDNs and platforms name their hosts after their customers' domains.
  if (site.standing === 'tenant') return null;
  const isEstablished = site.standing === 'established';
  const found = { id: 'embedded-domain', part: 'host', level: isEstablished ? 'caution' : 'danger' } as const;

  for (const { domain, distinctive, first, suffix } of embeddings(evidence)) {
    const dotted = suffix[0]?.after === '.';
    const isPrefix = dotted && (suffix.at(-1)?.end ?? 0) <= name.labelStart;
    const opensHost = isPrefix && first.start === 0 && !isEstablished;
    // Any one of these signs occurs by chance in honest names, so two are required.
    const marks = [distinctive, dotted && first.after !== '-', opensHost, UNMISTAKABLE_SUFFIX.test(domain)];
    if (marks.filter(Boolean).length >= 2 && (isPrefix || !isEstablished))
      return { ...found, variant: isPrefix ? 'prefix' : 'inside', imitates: domain };
  }
  const glued = isEstablished ? undefined : withoutItsDot(evidence);
  if (glued) return { ...found, variant: 'inside', imitates: glued };
  const extended = beforeCountry(evidence);
  return extended ? { ...found, level: 'caution', variant: 'inside', imitates: extended } : null;
}
