import { isNeededAt, isTrackingParameter } from '../knowledge/tracking';
import { dropPasswords } from '../unwrap/secrets';
import { percentDecode } from '../url/percent';
import type { Verdict } from '../verdict/verdict';

/** The link's last hop without its tracking parameters. Apart from a password, every other byte stays as written. */
export function withoutTracking({ hops }: Verdict): string | null {
  const address = (hops.find(({ wrapper }) => wrapper?.siteOnly) ?? hops.at(-1))?.address;
  if (!address) return null;
  // A relative link is no use on the clipboard.
  const standsAlone =
    address.context === 'address-bar' || URL.parse(address.written)?.href === address.url.href;
  const text = standsAlone
    ? dropPasswords(address.written, address.context).trim()
    : dropPasswords(address.url.href);
  return text.replace(/^([^?#]*)\?([^#]+)/, (_, front: string, query: string) => {
    const kept = query.split('&').filter((pair) => {
      const name = percentDecode(pair.split('=', 1).join(''));
      return !isTrackingParameter(name) || isNeededAt(address.url, name);
    });
    return kept.length > 0 ? `${front}?${kept.join('&')}` : front;
  });
}
