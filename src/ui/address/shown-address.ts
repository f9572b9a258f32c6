import { useMemo, useState } from 'preact/hooks';
import { maskSecrets } from '../../unwrap/secrets';
import type { Address } from '../../url/address';
import { anatomy, type Anatomy } from '../../url/anatomy';
import type { Span } from '../../url/parts';
import type { Highlight } from './highlight';

/** An address as displayed. The URL line, the findings and the table of parts share it. */
export interface ShownAddress {
  /** With its secrets masked, unless the person asked for them. */
  readonly address: Address;
  readonly anatomy: Anatomy;
  readonly original: Address;
  /** The parts as they really are, for copying. */
  readonly unmasked: () => Anatomy;
  readonly mask: (text: string) => string;
  readonly hasSecret: boolean;
  readonly isRevealed: boolean;
  readonly toggleSecrets: () => void;
  readonly lit: Span | null;
  readonly highlight: Highlight;
}

/** A token's mask would fill many lines. */
export const withShortMasks = (text: string): string => text.replace(/\*{13,}/g, '*'.repeat(12));

export function masked(address: Address): Address {
  const written = maskSecrets(address.written, address.context);
  return address.url
    ? { ...address, written, url: URL.parse(maskSecrets(address.url.href)) ?? address.url }
    : { ...address, written };
}

export function useShownAddress(original: Address): ShownAddress {
  const [revealedFor, setRevealedFor] = useState<string | null>(null);
  const [lit, highlight] = useState<Span | null>(null);
  const revealed = revealedFor === original.written;
  const shown = useMemo(() => {
    const hidden = masked(original);
    const address = revealed ? original : hidden;
    return {
      address,
      anatomy: anatomy(address),
      hasSecret: hidden.written !== original.written || hidden.url?.href !== original.url?.href,
    };
  }, [original, revealed]);
  const toggle = (): void => setRevealedFor(revealed ? null : original.written);
  return {
    address: shown.address,
    anatomy: shown.anatomy,
    unmasked: () => anatomy(original),
    original,
    mask: (text) => (revealed ? text : maskSecrets(text)),
    hasSecret: shown.hasSecret,
    isRevealed: revealed,
    toggleSecrets: toggle,
    lit,
    highlight,
  };
}
