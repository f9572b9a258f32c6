import ipaddr from 'ipaddr.js';
import { percentDecode } from './percent';

export type IpRange = 'public' | 'loopback' | 'private' | 'link-local' | 'multicast' | 'reserved';

export interface IpHost {
  readonly kind: 'ip';
  /** As `URL.hostname` has it. */
  readonly hostname: string;
  /** Canonical, without brackets. An IPv4-mapped address is given as the IPv4 address that it reaches. */
  readonly address: string;
  readonly version: 4 | 6;
  readonly mapped: boolean;
  readonly range: IpRange;
}

export type IpSpelling =
  'mapped' | 'escaped' | 'full-width' | 'decimal' | 'hex' | 'octal' | 'short' | 'mixed';

const RANGES: Readonly<Record<string, IpRange>> = {
  unicast: 'public',
  loopback: 'loopback',
  unspecified: 'loopback',
  private: 'private',
  uniqueLocal: 'private',
  carrierGradeNat: 'private',
  linkLocal: 'link-local',
  multicast: 'multicast',
};

/** Takes a `URL.hostname`, in which the browser has already rewritten every other spelling. */
export function readIp(hostname: string): IpHost | null {
  const isV6 = hostname.startsWith('[');
  if (!isV6 && !(/\d$/.test(hostname) && ipaddr.IPv4.isValidFourPartDecimal(hostname))) return null;
  const bare = isV6 ? hostname.slice(1, -1) : hostname;
  const ip = ipaddr.process(bare);
  const mapped = isV6 && ip.kind() === 'ipv4';
  return {
    kind: 'ip',
    hostname,
    address: mapped ? ip.toString() : bare,
    version: isV6 ? 6 : 4,
    mapped,
    range: RANGES[ip.range()] ?? 'reserved',
  };
}

export function isLocalIp({ range }: IpHost): boolean {
  return range === 'loopback' || range === 'private' || range === 'link-local';
}

/** How the written host disguises the address, or null if it is the usual spelling. */
export function ipSpelling(written: string, ip: IpHost): IpSpelling | null {
  if (ip.mapped) return 'mapped';
  const text = written.replace(/[\t\n\r]/g, '').replace(/\.$/, '');
  if (ip.version === 6 || text === ip.address) return null;
  if (percentDecode(text) !== text) return 'escaped';
  if (/[^ -~]/.test(text)) return 'full-width';
  const numbers = text.split('.');
  const radixes = new Set(
    numbers
      .filter((number) => number !== '0')
      .map((number) => (/^0x/i.test(number) ? 'hex' : number.startsWith('0') ? 'octal' : 'decimal')),
  );
  const [radix = 'decimal'] = radixes;
  if (radixes.size > 1) return 'mixed';
  return radix === 'decimal' && numbers.length > 1 ? 'short' : radix;
}

export type IpForm = 'canonical' | 'expanded' | 'dotted-hex' | IpSpelling;

/** Every way to write the address that a browser accepts as a host. */
export function spellIp(ip: IpHost): [form: IpForm, host: string][] {
  const parsed = ipaddr.parse(ip.address);
  if (parsed instanceof ipaddr.IPv6) {
    return [
      ['canonical', ip.hostname],
      ['expanded', `[${parsed.parts.map((part) => part.toString(16).padStart(4, '0')).join(':')}]`],
    ];
  }
  const bytes = parsed.toByteArray();
  const [first = 0, second = 0] = bytes;
  const number = bytes.reduce((sum, byte) => sum * 256 + byte);
  const hex = (value: number): string => `0x${value.toString(16).toUpperCase()}`;
  const octal = (value: number): string => `0${value.toString(8)}`;
  return [
    ['canonical', ip.address],
    ['decimal', String(number)],
    ['hex', hex(number)],
    ['dotted-hex', bytes.map(hex).join('.')],
    ['octal', bytes.map(octal).join('.')],
    ['short', `${first}.${number % 2 ** 24}`],
    ['mixed', `${hex(first)}.${octal(second)}.${number % 2 ** 16}`],
    ['escaped', ip.address.replace(/\d/g, '%3$&')],
    ['full-width', ip.address.replace(/\d/g, (digit) => String.fromCharCode(0xff10 + Number(digit)))],
    ['mapped', `[${parsed.toIPv4MappedAddress().toString()}]`],
  ];
}
