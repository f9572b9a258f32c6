import { MAX_LABEL_LENGTH } from '../url/host';
import { queryWithout, type Reader } from './readers';

const PROXY_SUFFIX = /\.translate\.goog\.?$/;
/** Any other character could end the host early, or turn its start into a user name. */
const PIECE_OF_HOST = /^[\w.-]*$/;

interface Encoding {
  /** The host starts with a `1-` that stands for nothing. */
  readonly padded: boolean;
  /** The host starts with a `0-` that stands for `xn--`. */
  readonly punycode: boolean;
}

/** The distinct encodings that `_x_tr_enc` names. There are at most four, however often the parameter is repeated. */
function encodingsIn(lists: readonly string[]): Encoding[] {
  const distinct = new Map<string, Encoding>();
  for (const list of lists.length > 0 ? lists : ['']) {
    const marks = list.split(',');
    const encoding = { padded: marks.includes('1'), punycode: marks.includes('0') };
    distinct.set(Object.values(encoding).join(), encoding);
  }
  return [...distinct.values()];
}

/** The steps that Google documents for ad networks, in its order. */
function decodeHost(encoded: string, { padded, punycode }: Encoding): string {
  const unpadded = padded ? encoded.replace(/^1-/, '') : encoded;
  const rest = punycode ? unpadded.replace(/^0-/, '') : unpadded;
  return (rest === unpadded ? '' : 'xn--') + rest.replace(/\b-\b/g, '.').replaceAll('--', '-');
}

function proxiedPages({ hostname, pathname, search, searchParams, hash }: URL): string[] {
  const label = hostname.replace(PROXY_SUFFIX, '');
  // The start of a host that is too long for one label is in a parameter.
  const given = searchParams.has('_x_tr_hp') ? searchParams.getAll('_x_tr_hp') : [''];
  const starts = given.filter((start) => PIECE_OF_HOST.test(start));
  if (!label || label.length > MAX_LABEL_LENGTH) return [];
  const scheme = searchParams.getAll('_x_tr_sch').includes('http') ? 'http' : 'https';
  const page = pathname + queryWithout(search, /^_x_tr_/) + hash;
  const encodings = encodingsIn(searchParams.getAll('_x_tr_enc'));
  return starts.flatMap((start, at) => {
    // A server takes the first value or the last. A copy of the path for all the others would cost quadratic time.
    const rest = at === 0 || at === starts.length - 1 ? page : '/';
    return encodings
      .map((encoding) => decodeHost(start + label, encoding))
      .filter((host) => host.includes('.'))
      .map((host) => `${scheme}://${host}${rest}`);
  });
}

/** Reads both a page of the proxy and the link on `translate.google.*` that opens one. */
export const translatedPages: Reader = (url) => {
  if (PROXY_SUFFIX.test(url.hostname)) return proxiedPages(url);
  const opensProxy =
    url.hostname.startsWith('translate.google.') && /^\/(?:translate|website)$/.test(url.pathname);
  return opensProxy ? url.searchParams.getAll('u') : [];
};
