/** What one file, or one mail of a mailbox, may hold in all, however it is nested. Each is well above what people bring. */
export const LIMITS = {
  /** Twice what mail services let through. */
  megabytes: 50,
  links: 200_000,
  /** Tags of HTML, strings of JSON, and lines. */
  nodes: 2_000_000,
  /** About a hundred scanned pages. */
  megapixels: 1000,
  /** Megabytes that come out of ZIP archives and Office files. */
  unpacked: 300,
  /** The number of files in ZIP archives and Office files. */
  packed: 3000,
  /** Mails, attachments and frames. */
  parts: 200_000,
  /** How deeply parts may be nested. */
  depth: 100,
} as const;

/** For one picture, all of whose pixels are in memory at once. */
export const MOST_MEGAPIXELS = 110;

export type Limit = keyof typeof LIMITS;

/** Why an input, or a part of it, can't be read. */
export type Cause =
  | Limit
  | 'empty'
  | 'encoding'
  | 'encrypted'
  | 'damaged'
  | 'old-office'
  | 'long-pdf'
  | 'binary'
  | 'picture'
  | 'large-picture'
  | 'no-qr-code'
  | 'mail';

/** Thrown inside the reader, and caught at its edge or at the part that caused it. */
export class Refusal extends Error {
  constructor(readonly reason: Cause) {
    super(reason);
  }
}

/** A mail's bytes are counted again at each level of nesting, so the total may be this many times the input's limit. */
const MOST_READINGS = 8;

/** Takes an amount from what is left, or refuses with the name of the limit if that is too little. */
export type Spend = (limit: Exclude<Limit, 'depth'>, amount: number) => void;

export function createBudget(): Spend {
  const left = { ...LIMITS, megabytes: MOST_READINGS * LIMITS.megabytes } as Record<Limit, number>;
  return (limit, amount) => {
    if (amount > left[limit]) throw new Refusal(limit);
    left[limit] -= amount;
  };
}
