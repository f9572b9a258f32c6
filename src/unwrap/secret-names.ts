// Which parameters and user names are secrets.

/** "Password" in our seven languages, and other words for a secret. */
const SECRET_WORD =
  /(?:passw(?:or)?d|passwort|kennwort|contrase[nñ]a|motdepasse|パスワード|密码|passphrase|passcode|pwd|secret|(?:secret|api|access|private)key|token(?:hash)?)$/;
/** These are too short to count at the end of any other word, as in `bypass` or `season_pass`. */
const WHOLE_NAME =
  /^(?:(?:user|admin|db|new|old)?(?:pass|pw)|(?:nova)?senha|mdp|authorization|jwt|[th]?otp|m?fa|xamzsignature)$/;
/** A code that lets its holder in, unlike a product's or a parcel's. The `fa` is what is left of `mfa` and `2fa`. */
const ENTRY_CODE =
  /(?:otp|onetime|verif(?:y|ication)|^m?fa|sms|security|auth(?:orization)?|reset|login|access|activation|recovery|backup|device)code$/;
/** Pagination tokens, which are not secret. */
const CURSOR = /(?:page|next|continuation|sync)token$/;
/** At an exchange, a token is a currency, given by its ticker or its contract. */
const CURRENCY = /^(?:[A-Z]{2,6}|0x[\da-fA-F]{40})$/;
const SWITCH = /^(?:true|false|[01]|)$/;

/** Letters after digits, or capitals in more places than words would have them. */
const RANDOM = /\d[a-zA-Z]|(?:[a-z][A-Z][a-zA-Z]?){4}/;
/** These names also have harmless uses, as in `key=color` or `code=DE`. A parcel's or a shop's code is never secret. */
const WEAK_NAME =
  /(?:key|(?<!tracking|product|promo)code|verifier|sig|signature|auth|tokenhint|sid|sess(?:ion)?(?:id)?|ticket|hmac|saml(?:response|art))$/;

/** Whether a parameter has such a name, and a long random value that is no address in base64. */
export function mayBeSecretParameter(name: string, value: string): boolean {
  const isRandom =
    /^(?!aHR0c)[\w%+/=.~-]{16,}$/.test(value) && RANDOM.test(value) && !/^https?%/i.test(value);
  return isRandom && WEAK_NAME.test(name.toLowerCase().replace(/[^a-z]/g, ''));
}

/** `name` is decoded. `isBeside` tells whether the same URL has a parameter of some name. */
export function isSecretParameter(name: string, value: string, isBeside: (name: string) => boolean): boolean {
  // Frameworks put the form's name in front of the field's: `user[login][password]`, `form:password`, `ctl00$txtPassword`.
  const field =
    name
      .slice(-100)
      .split(/[[\]:$.?/]/)
      .findLast((piece) => /\p{L}/u.test(piece)) ?? '';
  const letters = field.toLowerCase().replace(/\P{L}|confirm(?:ation)?/gu, '');
  // A link could hide where it forwards to by giving that parameter a secret's name.
  if (/^https?(?::|%(?:25)*3a)/i.test(value)) return false;
  if (SWITCH.test(value) || CURSOR.test(letters)) return false;
  if (letters.endsWith('token') && CURRENCY.test(value)) return false;
  // With a number as its value and `ph` beside it, `pw` is a picture's width.
  if (letters === 'pw' && /^\d+$/.test(value) && isBeside('ph')) return false;
  return [SECRET_WORD, WHOLE_NAME, ENTRY_CODE].some((names) => names.test(letters));
}

/** A signed token, and the key in a webhook of Slack, Discord or Telegram. These are secrets under any name. */
export const SECRET_SHAPE = new RegExp(
  [
    String.raw`(?<![\w-])eyJ[\w-]{8,}\.[\w-]*(?:\.[\w-]*){1,3}(?<=\.[\w-]{16,})`,
    String.raw`(?<=/(?:services|workflows|triggers)/[TE][A-Z\d]{2,12}/(?:[A-Z\d]{2,20}/){1,2})\w*[a-z]\w*`,
    String.raw`(?<=/api(?:/v\d\d?)?/webhooks/\d{5,25}/)[\w-]{16,}`,
    String.raw`(?<=/bot\d{5,15}(?::|%3[aA]))[\w-]{16,}`,
  ].join('|'),
  'g',
);

/**
 * Git hosts and others take a token in place of a user name. No person's name has so long a run of letters and digits.
 * A name with a dot is a person's, or poses as a site and must be seen.
 */
export function isToken(userName: string): boolean {
  return (
    /^[\w-]{20,}$/.test(userName) &&
    userName.split(/[_-]/).some((run) => run.length >= 16 && /\d[a-z]/i.test(run))
  );
}
