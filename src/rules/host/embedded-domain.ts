import type { Word } from '../../score/chosen-name';
import type { Directory } from '../../knowledge/directory';
import { isStranger } from '../../knowledge/site';
import type { HostEvidence } from '../evidence';
import type { Found, Imitation } from '../finding';

interface Embedding {
  readonly domain: string;
  readonly first: number;
  readonly last: number;
  /** The words of its suffix. */
  readonly suffix: readonly Word[];
}

/** The longer suffixes that brands use are listed, so that most words need no look-up. */
const OPENS_SUFFIX = /^(?:[a-z]{2,3}|gouv|info|bank|finance|exchange|network)$/;

/** Owned domains spelt by consecutive words, with dots or hyphens between them. */
function embeddings(words: readonly Word[], { owners }: Directory): Embedding[] {
  const found: Embedding[] = [];
  for (let at = 1; at < words.length; at++) {
    if (!OPENS_SUFFIX.test(words[at]?.text ?? '')) continue;
    for (let first = Math.max(0, at - 2); first < at; first++) {
      for (let last = Math.min(at + 1, words.length - 1); last >= at; last--) {
        const suffix = words.slice(at, last + 1);
        const label = words.slice(first, at).map(({ text }) => text);
        const domain = `${label.join('-')}.${suffix.map(({ text }) => text).join('.')}`;
        if (owners.has(domain)) found.push({ domain, first, last, suffix });
      }
    }
  }
  return found;
}

/** Suffixes that nobody uses as an ordinary word or a language code in a host. */
const UNMISTAKABLE_SUFFIX = /\.(?:com|org|gov|(?:com?|ne|or|go|gov|gouv|org)\.[a-z]{2})$/;

/** A brand's whole domain inside another host. */
export function embeddedDomain({
  site,
  name,
  mentions,
  directory,
}: HostEvidence): Found<'embedded-domain', Imitation> {
  if (!isStranger(site) && site.standing !== 'known') return null;

  const found = { id: 'embedded-domain', part: 'host' } as const;

  for (const { domain, first, last, suffix } of embeddings(name.words, directory)) {
    const start = name.words[first]?.start;
    const named = mentions.find((mention) => mention.start === start && mention.edits === 0);
    const dotted = suffix[0]?.after === '.';
    const variant = dotted && (name.words[last]?.end ?? 0) <= name.labelStart ? 'prefix' : 'inside';
    const leads = name.words[first]?.after !== '-';
    const unmistakable = UNMISTAKABLE_SUFFIX.test(domain)
      ? named !== undefined || (dotted && leads)
      : dotted && named?.token.plain === false;
    if (!unmistakable) continue;
    if (isStranger(site)) return { ...found, level: 'danger', variant, imitates: domain };
    if (dotted && named) return { ...found, level: 'caution', variant, imitates: domain };
  }

  // `wwwpaypal.com` and `paypalcom.net`: the dot is only left out.
  for (const { token, start, end, edits } of isStranger(site) ? mentions : []) {
    const [before, after] = [name.letters.slice(name.labelStart, start), name.letters.slice(end)];
    const suffix =
      /^com(?![a-z])|^cojp/.exec(after)?.[0].replace('cojp', 'co.jp') ??
      (before === 'www' && !after ? name.suffix : '');
    const domain = `${token.text}.${suffix}`;
    if (edits === 0 && (!token.plain || before === 'www') && directory.owners.has(domain)) {
      return { ...found, level: 'danger', variant: 'inside', imitates: domain };
    }
  }
  return null;
}
