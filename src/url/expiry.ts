import { decodePolicy } from './base64';

/** A link that a storage service has signed, and that works only until a certain time. */
export interface Expiry {
  readonly service: string;
  readonly end: Date;
  /** Azure's links may also have a time before which they don't work. */
  readonly start?: Date;
}

type Get = (name: string) => string;

/** A start such as `20270101T120000Z`, and a number of seconds. */
const lasting = (prefix: string) => (get: Get) =>
  Date.parse(get(`${prefix}-date`).replace(/^(\d{4})(\d\d)(\d\dT\d\d)(\d\d)(\d\dZ)$/, '$1-$2-$3:$4:$5')) +
  1000 * parseInt(get(`${prefix}-expires`));

const inSeconds = (get: Get): number => 1000 * parseInt(get('expires'));

function inPolicy(get: Get): number {
  const policy = decodePolicy(get('policy')) ?? '';
  return 1000 * Number(/"DateLessThan"\s*:\s*\{\s*"AWS:EpochTime"\s*:\s*(\d+)/.exec(policy)?.[1]);
}

const inIsoForm = (time: string): number => (/^\d{4}-/.test(time) ? Date.parse(time.replace(' ', '+')) : NaN);

/** Each service, the parameter that marks its links, and how they give their end in milliseconds. */
const SIGNERS: readonly (readonly [service: string, mark: string, end: (get: Get) => number])[] = [
  ['S3', 'x-amz-signature', lasting('x-amz')],
  ['S3', 'awsaccesskeyid', inSeconds],
  ['Google Cloud', 'x-goog-signature', lasting('x-goog')],
  ['Google Cloud', 'googleaccessid', inSeconds],
  ['Google Cloud', 'keyname', inSeconds],
  ['CloudFront', 'key-pair-id', (get) => inSeconds(get) || inPolicy(get)],
  ['Azure', 'sig', (get) => inIsoForm(get('se'))],
];

export function expiryOf({ searchParams }: URL): Expiry | null {
  const values = new Map(Array.from(searchParams, ([name, value]) => [name.toLowerCase(), value]));
  const [service, , endOf] = SIGNERS.find(([, mark]) => values.has(mark)) ?? [];
  const end = new Date(endOf?.((name) => values.get(name) ?? '') ?? NaN);
  const start = inIsoForm(values.get('st') ?? '');
  return service && end.getTime() ? { service, end, ...(start ? { start: new Date(start) } : {}) } : null;
}
