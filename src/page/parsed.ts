/** Work waits for the parser, so as not to slow it, but for no longer than this. */
const SLOW_LOAD_MS = 1500;

export function untilParsed(signal: AbortSignal): Promise<unknown> {
  return new Promise((resolve) => {
    if (document.readyState !== 'loading') return resolve(null);
    const timer = setTimeout(resolve, SLOW_LOAD_MS);
    const onParsed = ({ isTrusted }: Event): unknown => isTrusted && resolve(clearTimeout(timer));
    window.addEventListener('DOMContentLoaded', onParsed, { capture: true, signal });
  });
}
