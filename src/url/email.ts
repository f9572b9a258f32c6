/** Chinese and Japanese text runs on from an address with no space, so only scripts that part their words count. */
const LETTER = String.raw`\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}\p{M}`;
const LABEL = String.raw`[${LETTER}\d-]{1,63}`;

/** Gives the name and the domain. A version, as in `react@18.2.0`, and a picture's scale, as in `logo@2x.png`, are none. */
const EMAIL_ADDRESS = new RegExp(
  String.raw`([${LETTER}\d](?:[${LETTER}\w.+-]|'(?=\w)){0,63})@(?!\dx\.)((?:${LABEL}\.){1,8}[${LETTER}]${LABEL})`,
  'gu',
);

export const emailsIn = (text: string): RegExpExecArray[] =>
  text.includes('@') ? [...text.matchAll(EMAIL_ADDRESS)] : [];
