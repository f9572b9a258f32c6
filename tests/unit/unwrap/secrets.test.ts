import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadLocale } from '../../../scripts/locale';
import { formatRecords } from '../../../src/export/formats';
import { recordsOf } from '../../../src/export/safe-records';
import { dropPasswords, maskSecrets } from '../../../src/unwrap/secrets';
import { createJudge } from '../../../src/verdict/judge';
import { printable } from '../../../src/verdict/printable';
import { sentencesFor } from '../../../src/verdict/sentences';
import { RUNS, urlLike } from '../url/generated';
import { WRAP } from './wrap';
import { tables } from '../tables';

const judge = createJudge(tables);
const escapeAll = (text) => text.replace(/./g, (character) => `%${character.charCodeAt(0).toString(16)}`);

test.each([
  ['https://me:p@ss:1@example.com/', 'https://me:******@example.com/'],
  ['blob:https://me:pw@example.com/id', 'blob:https://me:**@example.com/id'],
  ['https://a.example/?u=ftp://me:pw@b.example', 'https://a.example/?u=ftp://me:**@b.example'],
  [
    'https://a.example/?u=https%3A%2F%2Fme%3A12%26x%40b.example',
    'https://a.example/?u=https%3A%2F%2Fme%3A******%40b.example',
  ],
  ['https://www.google.com/amp/s/me:pw@b.example/', 'https://www.google.com/amp/s/me:**@b.example/'],
  [
    'https://www.google.com/amp/s/a.example/?u=https://me:pw@b.example',
    'https://www.google.com/amp/s/a.example/?u=https://me:**@b.example',
  ],
])('the password in %s is masked', (text, masked) => {
  expect(maskSecrets(text)).toBe(masked);
  expect(dropPasswords(text)).toBe(masked.replace(/:?\*+/g, ''));
});

const KEY = 'aB3dE5fG7hJ9kL1mN2pQ4rS6';
test.each([
  ['https://a.example/?t=', `eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.${KEY}`],
  ['https://a.example/v/', `eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.${KEY}`],
  ['https://a.example/?u=https%3A%2F%2Fb.example%2F%23', `eyJhbGciOiJIUzI1NiJ9.e30.${KEY}`],
  ['https://hooks.slack.com/services/T0123ABC/B0456DEF/', KEY],
  ['https://discord.com/api/webhooks/1234567890123456/', KEY],
  ['https://api.telegram.org/bot123456789:', KEY],
  ...['token_hash', 'Kennwort', 'contrase%C3%B1a', 'mot_de_passe', 'senha', 'パスワード', '密码'].map(
    (name) => [`https://a.example/?${name}=`, 'abc123'],
  ),
])('what follows %s is a secret', (start, secret) =>
  expect(maskSecrets(start + secret)).toBe(start + '*'.repeat(secret.length)),
);

test.each([
  'about:blank#09:;<=>?@AZ',
  'https://a.example/?resenha=good',
  `https://eyJhbGciOiJIUzI1NiJ9.e30.${KEY}/`,
])('%s has the shape of no secret', (text) => expect(maskSecrets(text)).toBe(text));

test.each([
  'https://TOKEN@git.example/team/app.git',
  'https://TOKEN:@git.example/',
  'https://a.example/?remote=https%3A%2F%2FTOKEN%40git.example',
])('a token in place of a user name is masked in %s, and kept in a link that must work', (pattern) => {
  const token = 'tok_16C7e42F292c6912E7710c8';
  const text = pattern.replace('TOKEN', token);
  expect(maskSecrets(text)).toBe(pattern.replace('TOKEN', '*'.repeat(token.length)));
  expect(dropPasswords(text)).toBe(text);
});

test('a password is found where every character is escaped twice', () => {
  const twice = (text) => escapeAll(escapeAll(text));
  expect(dropPasswords(`https://a.example/?u=${twice('https://me:pw@b.example')}`)).toBe(
    `https://a.example/?u=${twice('https://me:@b.example')}`,
  );
});

test.each([
  'mailto:a@example.com',
  'https://example.com:8443/@me',
  'https://christopherwhitehouse1987@example.com/',
  'https://paypal-secure-login-2024-check@evil.example/',
  'https://paypal.com-8f3a91c07be24d6f8a13@evil.example/',
  'https://a.example/?u=https://b.example:8080&to=a@c.example',
  'https://a.example/?u=https://b.example&at=9:30&to=a@c.example',
  'https://a.example/?q=from:a@c.example',
])('%s holds no password and is left alone', (text) => {
  expect(maskSecrets(text)).toBe(text);
});

test('no password can be read back out of any three wrappers', () => {
  const names = fc.array(fc.constantFrom(...Object.keys(WRAP)), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(names, (wrappers) => {
      const href = wrappers.reduce((url, name) => WRAP[name](url), 'https://me:hunter2@example.com/');
      for (const hidden of [maskSecrets(href), dropPasswords(href)]) {
        expect(
          [hidden, ...judge({ href: hidden }).hops.map(({ address }) => address.written)].join(),
        ).not.toContain('hunter2');
      }
    }),
    { ...RUNS, numRuns: 1500 },
  );
});

test('masking any text keeps its length and its host, and leaves no password', () => {
  fc.assert(
    fc.property(urlLike, (text) => {
      const masked = maskSecrets(text);
      expect(masked).toHaveLength(text.length);
      const url = URL.parse(text);
      if (!url) return;
      expect(new URL(masked).host).toBe(url.host);
      expect(new URL(masked).password).toMatch(/^\**$/);
    }),
    RUNS,
  );
});

test.each([
  ['https://me:pa#ss@example.com/', 'https://me:*****@example.com/'],
  ['postgres://me:a/b?c@db:5432/app', 'postgres://me:*****@db:5432/app'],
  ['https://admin:12#ab@db.example/', 'https://admin:12#**@db.example/'],
  ['https://www.google.com/url?q=bob:pw@host', 'https://www.google.com/url?q=bob:**@host'],
  [
    'https://a.example/?q=jörg:pw@db.example&r=12345:pw@db.example',
    'https://a.example/?q=jörg:**@db.example&r=12345:**@db.example',
  ],
  ['Use bob:pw@db.example today', 'Use bob:**@db.example today'],
  [
    'https://a.example/?user=me&pwd=abc&x=1#access_token=de',
    'https://a.example/?user=me&pwd=***&x=1#access_token=**',
  ],
  ['https://a.example/?user%5Bpassword%5D=a%26b', 'https://a.example/?user%5Bpassword%5D=*****'],
  ['https://a.example/?user[login][password]=abc&x=1', 'https://a.example/?user[login][password]=***&x=1'],
  ['https://a.example/?ctl00$Main$txtPassword=abc', 'https://a.example/?ctl00$Main$txtPassword=***'],
  [
    'https://a.example/?form:password=abc&password[]=de',
    'https://a.example/?form:password=***&password[]=**',
  ],
  ['https://a.example/?password=correct horse&x=1', 'https://a.example/?password=*************&x=1'],
  ['https://a.example/?a=1;password=abc', 'https://a.example/?a=1;password=***'],
  ['https://a.example/?key=aB3dE5fG7hJ9kL1m&login=a', 'https://a.example/?key=****************&login=a'],
  ...['sid', 'connect.sid', 'session', 'SAMLart', 'code_verifier', 'oobCode', 'session_code'].map((name) => [
    `https://a.example/?${name}=9f8Kq2LmZx7Vb4Nc`,
    `https://a.example/?${name}=****************`,
  ]),
  ...[
    'totp',
    'backup_code',
    '2fa',
    'security_code',
    'otpCode',
    'verification_code',
    'mfa_code',
    '2fa_code',
    'reset_code',
  ].map((name) => [`https://a.example/?${name}=483920`, `https://a.example/?${name}=******`]),
  ['https://a.example/cb?code=4/0Ab3dE5fG7hJ9k', 'https://a.example/cb?code=****************'],
  [
    'https://urldefense.com/v3/__https://a.example/?token=abc__;!!x$',
    'https://urldefense.com/v3/__https://a.example/?token=***__;!!x$',
  ],
  ['https://a.example/?PHPSESSID=kQJdPwsLqeWmZxhRtBvn', 'https://a.example/?PHPSESSID=********************'],
  ['https://a.example/?pw=1234', 'https://a.example/?pw=****'],
  ['sqlserver://db.example;user=a;password=S', 'sqlserver://db.example;user=a;password=*'],
  [
    'jdbc:sqlserver://db.example:1433;password=p@ss;user=a',
    'jdbc:sqlserver://db.example:1433;password=****;user=a',
  ],
  ['ghp_16C7e42F292c6912E7710c8@github.com/x', '***************************@github.com/x'],
  ['https://me:p@ss/S@db.example', 'https://me:*@ss/*@db.example'],
  ['user:abc@db.example/x', 'user:***@db.example/x'],
  ['https://a.example/r.pdf;token=abc?page=2', 'https://a.example/r.pdf;token=***?page=2'],
  ['https://a.example/r;token=abc/b#c', 'https://a.example/r;token=***/b#c'],
  [
    'https://a.example/?u=https%3A%2F%2Fb.example%2F%3Ftoken%3Dabc%26c%3D1',
    'https://a.example/?u=https%3A%2F%2Fb.example%2F%3Ftoken%3D***%26c%3D1',
  ],
])('%s is masked as %s', (text, masked) => expect(maskSecrets(text)).toBe(masked));

test.each([
  'https://a.example/?passenger=2&secretary=ann&tokenizer=bpe&bypass=1',
  'https://a.example/?t=Join%20https%3A%2F%2Fmeet.example%20at%209%3A30%2C%20ask%20jo%40b.example',
  'https://a.example/?t=Join+https://meet.example+at+9:30,+ask+jo@b.example',
  'http://intranet:8080/users?email=a@b.example',
  'https://a.example/?u=https://b.example/wiki/Talk:Main&by=a@c.example',
  'https://a.example/?p=npm:react@18.2.0&i=nginx:1.25@sha256:abc',
  'https://github.com/issues?q=is:open+assignee:@me',
  'https://a.example/?text=New%3A+great+post+via+%40bob&q=site:medium.com/@bob',
  'mailto:a@b.example?subject=Re:+ask+jo@b.example',
  'http://web:3000/users/bob@corp.example',
  'https://a.example/?show_password=false&season_pass=2026&pageToken=abc',
  'https://a.example;pwd=@real.example/',
  'https://a.example/?u=https://evil.example:8443%23@paypal.com',
  'https://a.example/search?q=user:jo@example.org',
  'https://a.example/w?title=Talk:Folding@home',
  'https://a.example/?token=https%3A%2F%2Fevil.example%2F',
  'https://a.example/?key=background-colour-name&code=DE&postcode=SW1A1AA',
  'https://a.example/?tracking_code=1Z999AA10123456784&promo_code=WELCOME10OFF2027NEWYEAR&session=morning',
  'tag:joe@example.org,2001:x',
  'https://a.example/photo?pw=300&ph=200',
  'https://a.example/swap?fromToken=ETH&toToken=0xdAC17F958D2ee523a2206206994597C13D831ec7',
])('%s holds no secret and is left alone', (text) => expect(maskSecrets(text)).toBe(text));

test('no surface or export shows a secret, whatever it holds and however it is carried', async () => {
  const translate = await loadLocale('en');
  const base64 = (text) => Buffer.from(text).toString('base64');
  const secret = fc
    .array(fc.constantFrom('#', '/', '?', '@', '!', ':', '$', '+', 'x', '7'), { maxLength: 3 })
    .map((middle) => `Zq${middle.join('')}Kj`)
    // An `@` and then a delimiter make another URL, whose host is what stands between them.
    .filter((value) => !/@[^#/?]+[#/?]/.test(value))
    // Without a scheme, this reads as words in a query.
    .filter((value) => !/\+\w+\+/.test(value));
  const holder = fc.constantFrom(
    ...['https://', 'ftp://', 'ssh://', 'mongodb+srv://', ''].map(
      (scheme) => (value) => `${scheme}bob:${value}@db.example/a`,
    ),
    ...[
      'password',
      'pwd',
      'access_token',
      'client_secret',
      'reset_password_token',
      'user[token]',
      'userPwd',
    ].map((name) => (value) => `https://db.example/?${name}=${encodeURIComponent(value)}`),
  );
  const carrier = fc.constantFrom(
    (url) => ({ href: url }),
    (url) => ({ href: `https://www.google.com/url?q=${encodeURIComponent(url)}` }),
    (url) => ({ href: WRAP.safeLinks(`https://a.example/?next=${encodeURIComponent(url)}`) }),
    (url) => ({ href: `https://a.example/go/${base64(url)}` }),
    (url) => ({ href: `https://a.example/?u=${encodeURIComponent(base64(url))}` }),
    (url) => ({ href: 'https://a.example/', text: `Sign in at ${url} today` }),
    (url) => ({ href: 'https://a.example/', text: url, alt: url, page: url }),
  );
  fc.assert(
    fc.property(secret, holder, carrier, (value, hold, carry) => {
      const link = carry(hold(value));
      const verdict = judge(link);
      const [record] = recordsOf([{ link, verdict }], translate, 'masked');
      const shown = [
        JSON.stringify([
          printable(link, verdict),
          verdict.findings.map((finding) => sentencesFor(finding, translate)),
        ]),
        maskSecrets(link.text ?? ''),
        ...['json', 'csv', 'txt'].map((format) => formatRecords([record], format, translate)),
      ].join('\n');
      expect(shown).not.toMatch(/Zq|Kj/);
      expect(shown).not.toContain(base64(hold(value)).slice(0, 16));
    }),
    { ...RUNS, numRuns: 6000 },
  );
});

test('trust in one link of a shared host keeps an id that looks like a key', () => {
  const href = 'https://tinyurl.com/a?key=aB3dE5fG7hJ9kL1m';
  expect(judge({ href, text: 'paypal.com' }).findings[0].trust).toBe(href.replace('https://', ''));
});
