import { decodeBase64 } from './base64';

/** A link that a storage service has signed, and that works only until a certain time. */
export interface Expiry {
  readonly service: string;
  readonly end: Date;
}

type Get = (name: string) => string;

/** A start such as `20270101T120000Z`, and a number of seconds. */
const lasting = (prefix: string) => (get: Get) =>
  Date.parse(get(`${prefix}-date`).replace(/^(\d{4})(\d\d)(\d\dT\d\d)(\d\d)(\d\dZ)$/, '$1-$2-$3:$4:$5')) +
  1000 * parseInt(get(`${prefix}-expires`));

const inSeconds = (get: Get): number => 1000 * parseInt(get('expires'));

/** CloudFront writes `-`, `_` and `~` for the `+`, `=` and `/` of base64. */
function inPolicy(get: Get): number {
  const policy = decodeBase64(get('policy').replaceAll('_', '=').replaceAll('~', '/')) ?? '';
  return 1000 * Number(/"DateLessThan"\s*:\s*\{\s*"AWS:EpochTime"\s*:\s*(\d+)/.exec(policy)?.[1]);
}

/** Each service, the parameter that marks its links, and how they give their end in milliseconds. */
const SIGNERS: readonly (readonly [service: string, mark: string, end: (get: Get) => number])[] = [
  ['S3', 'x-amz-signature', lasting('x-amz')],
  ['S3', 'awsaccesskeyid', inSeconds],
  ['Google Cloud', 'x-goog-signature', lasting('x-goog')],
  ['Google Cloud', 'googleaccessid', inSeconds],
  ['Google Cloud', 'keyname', inSeconds],
  ['CloudFront', 'key-pair-id', (get) => inSeconds(get) || inPolicy(get)],
  ['Azure', 'sig', (get) => (/^\d{4}-/.test(get('se')) ? Date.parse(get('se').replace(' ', '+')) : NaN)],
];

export function expiryOf({ searchParams }: URL): Expiry | null {
  const values = new Map(Array.from(searchParams, ([name, value]) => [name.toLowerCase(), value]));
  const [service, , endOf] = SIGNERS.find(([, mark]) => values.has(mark)) ?? [];
  const end = new Date(endOf?.((name) => values.get(name) ?? '') ?? NaN);
  return service && !Number.isNaN(end.getTime()) ? { service, end } : null;
}
