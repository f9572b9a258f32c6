/** What one input may hold in all, however it is nested. Each is well above what people bring. */
export const LIMITS = {
  /** Twice what mail services let through. */
  megabytes: 50,
  /** This also limits the number of lines in a list. */
  links: 50_000,
  /** Tags of HTML, strings of JSON, and lines of mail. */
  nodes: 2_000_000,
  megapixels: 100,
  /** Megabytes that come out of ZIP archives and Office files. */
  unpacked: 100,
  /** The number of files in ZIP archives and Office files. */
  packed: 3000,
  /** Mails, attachments and frames. */
  parts: 200_000,
  /** How deeply parts may be nested. */
  depth: 100,
} as const;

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
