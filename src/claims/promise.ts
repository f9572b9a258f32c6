import { sameOwner, type Brand } from '../knowledge/brands';
import { type Knowledge } from '../knowledge/site';
import type { Hop } from '../unwrap/hop';
import { firstLabel } from '../url/host';
import { claimsIn, type Claim } from './addresses';
import { brandCallIn } from './brand-call';
import { carries, compare } from './compare';
import { callWarns, isSensitive } from './levels';
import { namingsIn } from './naming';

/** A mismatch between what a link's text promised and the page that the link led to. */
export interface BrokenPromise {
  /** The text stated an `address`, made a `call` to act in a brand's name, or was only that `name`. */
  readonly kind: 'address' | 'call' | 'name';
  readonly brand: Brand | null;
  /** The site that it stated. */
  readonly site?: string;
  /** It stated a brand's address or a government's. */
  readonly isGrave: boolean;
}

/** A shorter name is part of too many others by chance. */
const SHORTEST_SHARED_NAME = 4;

/** A small site that has moved or has several domains keeps its name: `fernwood.example` and `fernwood-shop.example`. */
function isRenamed({ readsAs }: Claim, { site }: Hop): boolean {
  const [named = '', real = ''] = [readsAs.id, site?.id ?? ''].map((id) =>
    firstLabel(id).replaceAll('-', ''),
  );
  const isLongEnough = Math.min(named.length, real.length) >= SHORTEST_SHARED_NAME;
  return named === real || (isLongEnough && (real.includes(named) || named.includes(real)));
}

/** Compares a link's text with the page that the link led to. */
export function promiseBrokenBy(text: string, landing: Hop, knowledge: Knowledge): BrokenPromise | null {
  const { site } = landing;
  if (!site) return null;
  const claims = claimsIn(text, knowledge).filter(({ mayBeTopic }) => !mayBeTopic);
  if (claims.length > 0) {
    const { falseClaim } = compare(claims, [landing], landing, null);
    // Text that shows a short link's address promises no particular destination.
    if (!falseClaim || falseClaim.site.forwarder) return null;
    const { brand, readsAs } = falseClaim;
    const isKnown = brand !== null || isSensitive(falseClaim);
    // A site that sends a person elsewhere to sign in passes its own URL as the return address. An attacker can add one
    // too, so for a brand or a sensitive site this only lowers the level.
    const leadsBack = carries(landing, falseClaim);
    if (!isKnown && (leadsBack || isRenamed(falseClaim, landing))) return null;
    return { kind: 'address', brand, site: readsAs.id, isGrave: isKnown && !leadsBack };
  }
  const call = brandCallIn(text, knowledge);
  if (call)
    return site.forwarder || callWarns(call, site, landing, null)
      ? { kind: 'call', brand: call.brand, isGrave: false }
      : null;
  const named = namingsIn(text, knowledge).find(
    ({ means, ownWords }) => means !== 'seldom' && ownWords.length === 0,
  );
  return named && (site.forwarder || !sameOwner(named.brand, site.domainOwner))
    ? { kind: 'name', brand: named.brand, isGrave: false }
    : null;
}
