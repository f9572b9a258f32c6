import type { MessageKey } from '../../platform/i18n';

declare const chrome: { readonly i18n: { readonly getMessage: (name: string) => string } };

/**
 * The worker supplies the cards' text. A frame needs only a few labels, so it does without the library that handles
 * plurals.
 */
export function t(key: MessageKey): string {
  return chrome.i18n.getMessage(key.replace(/[.-]/g, '_'));
}
