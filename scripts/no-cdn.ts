/** The QR decoder's loader would fetch its WebAssembly from a CDN if it were not given it, and stores take that for remote code. */
export const withoutCdn = (code: string): string =>
  code.replace(/https:\/\/fastly\.jsdelivr\.net\/npm\/zxing-wasm@[^/]+\/dist\//g, '');
