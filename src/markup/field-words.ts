// How forms label their fields, in the languages of the protected brands.

const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join('|'), 'i');

export const PASSWORD = anyOf(
  String.raw`passwor[dt]|passwd|pass ?phrase|^(?:pass|pwd)$|^(?:\w+ )?pin\W*$|kennwort`,
  String.raw`contraseña|mot.(?:de.)?passe|code (?:secret|d.accès)|\bsenha|wachtwoord|hasło|пароль|パスワード|暗証番号|密码|密碼|비밀번호`,
);

/** Letters may be doubled, missing or replaced by signs, but a label needs five of them. */
const LIKE_PASSWORD = /^(?:pa*s*|a+s+)(?:w+o*r*|o*r+)d?$/;
const FEWEST_LETTERS_KEPT = 5;
const STARRED = /^p[as]*\*{3,}[word]*\W*$/;

/** Site builders refuse a field that is labelled "Password", so thieves write `Pa**vv0rd` or `PÃ ssword`. */
export function looksLikePassword(label: string): boolean {
  const words = label.normalize('NFKD').toLowerCase().replaceAll('vv', 'w').replace(/[$5]/g, 's').split(/\s/);
  return words.some((word, at) => {
    const letters = words
      .slice(at)
      .join('')
      .replace(/[^a-z]/g, '');
    return STARRED.test(word) || (letters.length >= FEWEST_LETTERS_KEPT && LIKE_PASSWORD.test(letters));
  });
}

/** A sentence that asks for nothing: a question, or a word about what not to type. */
export const NO_REQUEST = /never|do not|don.t|niemals|nunca|jamais|勿|[?？]/i;
/** "Forgot your password" can stand in front of any field. */
export const FORGOTTEN = /forgot|reset|recover\b|vergessen|olvid|oubli|esquec|忘/i;

export const CARD = anyOf(
  String.raw`(?:card|\bcc|karten)[\W_]?(?:num|no\b|nr\b)|credit[\W_]?card$|\bccn\b|\bcv[vc]2?\b|カード番号|卡号|卡號`,
  String.raw`n[uú]m[eé]ro\W(?:d[eo]\W)?(?:la\W)?(?:cart|tarjeta)|^(?:[\dx•*]{4}[ -]){3}[\dx•*]{4}$`,
);

export const CODE = anyOf(
  String.raw`(?:\b|_)(?:t?otp|2fa|mfa|(?:sms|m|mobile|chip|app|push|photo)?tan)(?:\b|_)|one[\W_]?time|(?:verif\w*|security|authenticat\w*|confirmation|sms|login|digit|pass)[\W_]?code`,
  String.raw`(?:bestätigungs|sicherheits|einmal)(?:code|passwort)|c[oó]digo (?:de )?(?:verifica|segur|confirma|sms)|code (?:de |à )?(?:vérif|sécur|confirm|reçu|usage)`,
  String.raw`認証コード|確認コード|認証番号|ワンタイム|(?:短信|手机)验证码|动态(?:码|口令)`,
);

/** Postal addresses and coupons have codes too, so this counts only in a field that would pass for a password or a user name. */
export const ANY_CODE = /code\b|c[oó]digo|コード|验证码/i;

/** Many languages call a code that is sent by text message a password. */
export const SENT = /\bsms\b|短信/i;

export const PHRASE = anyOf(
  String.raw`(?:recovery|seed|backup)[\W_]?(?:phrase|words|seed)|mnemonic[\W_]?(?:phrase|words)|\b(?:12|24)[\W_]word phrase`,
  String.raw`wiederherstellungs(?:phrase|satz|wörter)|frase (?:de recupera|semilla|semente)|phrase de récupération`,
  String.raw`リカバリーフレーズ|シードフレーズ|助记词|助記詞|恢复短语`,
);
/** Servers have private keys too, so these count only beside a word of `WALLET`. */
export const KEY = anyOf(
  String.raw`private[\W_]?key|privater? schlüssel|clave privada|clé privée|chave privada|秘密鍵|私钥|私鑰`,
  String.raw`mnemonic|^seed$|your (?:12|24)\W+words\b`,
);
export const WALLET = /wallet|billetera|monedero|portefeuille|carteira|ウォレット|钱包|錢包/i;

/** Shops sell wallets, and number the rows of an order. Above a grid, `WALLET` counts only with one of these. */
export const RESTORING = /\bwords?\b|phrase|restor|import|recover|verif|valid|connect|sync/i;

export const USER_NAME = anyOf(
  String.raw`user|login|e-?mail|\bid\b|account|phone|benutzer|anmeldename|usuario|usuário|correo|identifiant|\bcpf\b`,
  String.raw`メール|ユーザー|账号|帐号|邮箱|手机`,
);
/** Comment, search and newsletter fields. They take no secret, even if the article beside them is about one. */
export const EVERYDAY = /comment|search|newsletter|subscri|^[qs]$/i;
