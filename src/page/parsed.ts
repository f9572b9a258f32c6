/**
 * The scan waits for the parser, so as not to slow it. If the page is still loading after this long, the scan starts
 * anyway.
 */
const SLOW_LOAD_MS = 1500;

export function untilParsed(signal: AbortSignal): Promise<unknown> {
  return new Promise((resolve) => {
    if (document.readyState !== 'loading') return resolve(null);
    const timer = setTimeout(resolve, SLOW_LOAD_MS);
    const onParsed = ({ isTrusted }: Event): unknown => isTrusted && resolve(clearTimeout(timer));
    window.addEventListener('DOMContentLoaded', onParsed, { capture: true, signal });
  });
}
