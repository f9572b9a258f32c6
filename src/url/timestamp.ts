/** Names of numbers that are no times: `id`, `order_id`, `orderNumber`, `phone`. */
const NAMES_NUMBER = /(?:(?:^|[_.-])(?:id|no|nr)|I[dD]|[nN]um(?:ber)?|[pP]hone|^tel|[aA]ccount|[oO]rder)$/;

/** The moment that a value gives in seconds or milliseconds since 1970. Only the years 2001 to 2049 count, since ids are numbers too. */
export function readTimestamp(value: string, name = ''): Date | null {
  const [, seconds, thousandths = '000'] = /^(1\d{9}|2[0-4]\d{8})(\d{3})?$/.exec(value) ?? [];
  return seconds && !NAMES_NUMBER.test(name) ? new Date(Number(seconds + thousandths)) : null;
}
