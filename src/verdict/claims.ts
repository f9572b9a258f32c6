import { FOREIGN, latinReading } from '../knowledge/confusables';
import { list } from '../knowledge/list';
import type { Claim } from '../rules/evidence';
import { readAddress } from '../url/address';
import { looksLikeSite } from '../url/host';
import { fitText } from '../url/limits';
import type { JudgeHost } from './hosts';

export interface Statement extends Claim {
  readonly url: URL;
  /** As written, without its scheme or a final ellipsis. */
  readonly text: string;
  /** It ends in an ellipsis before the host is complete. */
  readonly cutInHost: boolean;
}

/** Top-level domains that are better known as the endings of files and program names. */
const FILE_ENDINGS = list(
  'md py sh rs pl so ps cc pm am ac mk ml tf cs zip mov java run build properties new data map style name pub do in is it to as id me target next',
);

const WITH_SCHEME = /https?:\/\/[^\s<>"“”「」（）、]+/gi;
const ELLIPSIS = /(?:…|\.{3})[^\p{L}\p{N}]?$/u;

function withoutPunctuation(text: string): string {
  const characters = Array.from(text);
  const counts = (character: string): boolean => /[\p{L}\p{N}\p{M}/@]/u.test(character);
  return characters
    .slice(Math.max(0, characters.findIndex(counts)), characters.findLastIndex(counts) + 1)
    .join('');
}

function statementIn(written: string, judgeHost: JudgeHost): Statement | null {
  const trimmed = withoutPunctuation(written);
  const text = trimmed.replace(/^https?:\/\//i, '');
  // Prose may go straight on after a host, as in `https://example.com's` or `https://example.com,and`.
  const [, authority = '', rest = ''] = /^([\p{L}\p{N}\p{M}.。_:@%-]*)(.*)$/su.exec(text) ?? [];
  const hasScheme = text !== trimmed;
  const hasPath = /^[/?#]/.test(rest);
  if (!hasScheme && (authority.includes('@') || (rest !== '' && !hasPath))) return null;
  const { url } = readAddress(`https://${authority}${hasPath ? rest : ''}`);
  const site = url && judgeHost(url)?.site;
  if (!url || !site) return null;

  const { host } = site;
  const reading = host.kind === 'domain' ? latinReading(host.unicode) : host.hostname;
  const folded =
    reading === host.hostname || reading.includes(FOREIGN) ? null : URL.parse(`https://${reading}`);
  const foldedSite = folded && judgeHost(folded)?.site;
  const readsAs = foldedSite && foldedSite.standing !== 'unknown' ? foldedSite : site;

  const bare = !hasScheme && !hasPath && !/^www\./i.test(text);
  const named = readsAs.host;
  if (named.kind === 'ip' ? !hasScheme : !looksLikeSite(named) || named.domain === null) return null;
  if (!hasScheme && !/^www\./i.test(text) && named.kind === 'domain' && !readsAs.brand) {
    const isFile = FILE_ENDINGS.has(named.suffix) && readsAs.standing === 'unknown';
    // `ASP.NET` and `Socket.IO` are names of products.
    const isProduct = /\.NET$|[a-z]\.[A-Z]+[a-z]*$/.test(authority);
    if (isFile || isProduct) return null;
  }
  return { site, readsAs, bare, url, text, cutInHost: rest === '' && ELLIPSIS.test(written) };
}

/** The addresses that a link's text states: any URL with its scheme, or else the whole text if it is an address. */
export function statementsIn(linkText: string, judgeHost: JudgeHost): Statement[] {
  if (!/[.。．｡․﹒]\S/.test(linkText)) return [];
  const text = fitText(linkText).normalize('NFKC');
  const candidates = text.match(WITH_SCHEME) ?? [
    text.replace(/^[^\p{L}\p{N}@]+/u, '').replace(/(?: [^\p{L}\p{N} ]+)$/u, ''),
  ];
  return candidates.flatMap((candidate) =>
    candidate.includes(' ') ? [] : (statementIn(candidate, judgeHost) ?? []),
  );
}
