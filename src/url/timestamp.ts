/** Ids and phone numbers have ten digits too, so a value with a name counts only if that names a time. */
const NAMES_TIME =
  /^$|time|stamp|expir|epoch|created|updated|modified|since|until|before|after|(?:^|[_.-])(?:t|ts|at|on|date|exp|iat|nbf|from|to|start|end|now)$|(?<=[a-z])(?:At|On|Date|Time|Ts)$|^Expires$|^AWS:/;

/** The moment that a value gives in seconds or milliseconds since 1970. Only the years 2001 to 2049 count, since ids are numbers too. */
export function readTimestamp(value: string, name = ''): Date | null {
  const [, seconds, thousandths = '000'] = /^(1\d{9}|2[0-4]\d{8})(\d{3})?$/.exec(value) ?? [];
  return seconds && NAMES_TIME.test(name) ? new Date(Number(seconds + thousandths)) : null;
}
