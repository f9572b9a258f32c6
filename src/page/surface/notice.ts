import { fitHref } from '../../url/limits';
import type { Frame } from '../frame';
import { PERSONAL_DELAY_MS } from './hover';
import type { Panels } from './panels';

export function createNotice({ scorer, ask }: Frame, { showNotice }: Panels): () => Promise<void> {
  /** Takes the notice down. It stays set once the person has dismissed the notice, so that it shows only once. */
  let takeDown: (() => void) | null = null;
  let checks = 0;

  const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

  async function personIsHere(): Promise<void> {
    const arrived = new AbortController();
    await new Promise((resolve) => {
      for (const type of ['pointermove', 'pointerdown', 'keydown']) {
        window.addEventListener(type, ({ isTrusted }) => isTrusted && resolve(null), {
          capture: true,
          signal: arrived.signal,
        });
      }
    });
    arrived.abort();
    await pause(PERSONAL_DELAY_MS);
  }

  /** Warns once if the page's own address is dangerous, and takes the warning down if that is no longer so. */
  async function checkOwnAddress(): Promise<void> {
    if (window !== window.top || !/^https?:/.test(document.URL)) return;
    const check = ++checks;
    const link = { href: fitHref(document.URL), text: '', role: 'page' } as const;
    const cards = await scorer.cardsFor([link]);
    const warning = cards?.get(0);
    if (!cards) return;
    if (warning?.level !== 'danger') {
      takeDown?.();
      takeDown = null;
      return;
    }
    // A page could send itself from guess to guess to learn a person's own sites, so those wait for the person.
    const card = warning.impersonal?.level === 'danger' ? warning.impersonal : warning;
    if (card === warning && warning.impersonal !== undefined) await personIsHere();
    // The answer can come before the parser has made the root element.
    while (!(document.documentElement as Element | null)) await pause(50);
    if (check !== checks) return;
    takeDown ??= showNotice(card, (choice) => {
      if (choice === 'inspect') void ask({ type: 'inspect', link });
    });
  }

  return checkOwnAddress;
}
