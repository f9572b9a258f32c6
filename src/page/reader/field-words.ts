// How forms name and label their fields, in the languages of the protected brands.

const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join('|'), 'i');

/** Site builders refuse a field that is labelled "Password", so thieves spell it `P@ssw0rd` or `Pa**word`. */
export function undisguised(label: string): string {
  return label.replaceAll('0', 'o').replaceAll('@', 'a').replaceAll('$', 's');
}

export const PASSWORD = anyOf(
  ['p', '[a*]', '[s*]', '[s*]', '[w*]', '[o*]', '[r*]', '[dt*]'].join('[ ._-]?'),
  String.raw`passwd|\bpasscode|^(?:pass|pwd)$|^pin\b|kennwort`,
  String.raw`contraseña|mot de passe|code secret|\bsenha|wachtwoord|hasło|пароль|パスワード|暗証番号|密码|密碼|비밀번호`,
);
/**
 * Text that is not a field's label. "Forgot your password?" can precede any field, and a comment box may say what not
 * to type.
 */
export const NO_LABEL = /forgot|reset|vergessen|olvid|oubli|esquec|忘|never|do not|don't|勿|\?/i;

export const CARD = anyOf(
  String.raw`(?:card|\bcc|karten)[\W_]?(?:num|no\b|nr\b)|credit[\W_]?card$|\bccn\b|\bcv[vc]2?\b|カード番号|卡号|卡號`,
  String.raw`n[uú]m[eé]ro\W(?:d[eo]\W)?(?:la\W)?(?:cart|tarjeta)|^(?:[\dx•*]{4}[ -]){3}[\dx•*]{4}$`,
);

export const CODE = anyOf(
  String.raw`(?:\b|_)(?:t?otp|2fa|mfa|tan)(?:\b|_)|one[\W_]?time|(?:verif\w*|security|authenticat\w*|confirmation|sms|login|digit)[\W_]?code`,
  String.raw`(?:bestätigungs|sicherheits|einmal)code|c[oó]digo (?:de )?(?:verifica|segur|confirma|sms)|code (?:de |à )?(?:vérif|sécur|confirm|reçu|usage)`,
  String.raw`認証コード|確認コード|認証番号|ワンタイム|(?:短信|手机)验证码|动态(?:码|口令)`,
);

export const PHRASE = anyOf(
  String.raw`(?:recovery|seed|backup|wallet)[\W_]?(?:phrase|words|seed)|mnemonic[\W_]?(?:phrase|words)`,
  String.raw`wiederherstellungs(?:phrase|satz|wörter)|frase (?:de recupera|semilla|semente)|phrase de récupération`,
  String.raw`リカバリーフレーズ|シードフレーズ|助记词|助記詞|恢复短语`,
);
/** Servers have private keys too, and games have secret phrases, so these count only on a page that mentions a wallet. */
export const PHRASE_IF_WALLET = anyOf(
  String.raw`private[\W_]?key|privater? schlüssel|clave privada|clé privée|chave privada|秘密鍵|私钥|私鑰`,
  String.raw`phrase|frase|mnemonic|^seed$|\b(?:12|24)[\W_]?words?\b`,
);
export const WALLET = /wallet|billetera|monedero|portefeuille|carteira|ウォレット|钱包|錢包/i;

export const USER_NAME = anyOf(
  String.raw`user|login|e-?mail|\bid\b|account|phone|benutzer|anmeldename|usuario|usuário|correo|identifiant|\bcpf\b`,
  String.raw`メール|ユーザー|账号|帐号|邮箱|手机`,
);
/** Comment, search and newsletter fields. They take no secret, even if the article beside them is about one. */
export const EVERYDAY = /comment|search|newsletter|subscri|^[qs]$/i;
