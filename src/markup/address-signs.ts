/** Signs of a host or a URL: a dot, two slashes, a scheme, a query, a value, an escape of one of those, or base64. */
const SIGN_OF_ADDRESS = /[.\\?=*\0- ]|\/\/|http|aHR0c|%(?:0|2[5ef]|3[adf]|5c|6|7)/i;

export function mayHoldAddress(text: string): boolean {
  return SIGN_OF_ADDRESS.test(text.replaceAll(' ', '')) || /^Ly[89]/.test(text);
}
