import fc from 'fast-check';
import { expect, it } from 'vitest';
import { isWarning } from '../../../src/rules/finding';
import { read } from '../input/reader';
import { mail } from '../input/samples';

const RECEIVED = 'Received: from a.example by mx.firm.example; Mon, 4 Jan 2027 10:00:00 +0000';
const results = (server, text) => `Authentication-Results: ${server}; ${text}`;
const FAILED = results('mx.firm.example', 'dmarc=fail');

async function warningsOn(...headers) {
  const { links } = await read(mail([], [...headers, 'To: jo@firm.example'].join('\r\n')));
  return links.flatMap(({ verdict }) =>
    verdict.findings.flatMap(({ id, level }) => (isWarning(level) ? id : [])),
  );
}

it.each([
  ['From: FedEx <news@fedexfreight.com>'],
  ['From: Amazon <no-reply@news.amazon>'],
  ['From: DoorDash <no-reply@doordash.com>'],
  ['From: La Poste <info7@laposte.fr>'],
  ['From: Zoho <noreply@zoho.com>'],
  ['From: Ann Weber via Dropbox <no-reply@dropbox.com>'],
  ['From: Google Developer Group Porto <gdgporto@gmail.com>'],
  ['From: Google Cloud Weekly <gcp@substack.com>'],
  ['From: "PayPal - service at paypal.com" <a1@simplelogin.co>'],
  ['From: Netflix <info_at_account_netflix_com_k2j3h4m5_9a8b@icloud.com>'],
  ['From: Миша Сорокин <misha@mail.ru>'],
  ['From: "PayPal - service(a)paypal.com" <a1@simplelogin.co>'],
  ['From: "jo@bakery.example (via Google Drive)" <drive-shares-noreply@google.com>'],
  ['From: "news@bakery.example [via Relay]" <a1@mozmail.com>'],
  ['From: "PayPal - service at paypal.com" <a1@simplelogin.com>'],
  ['From: PayPal <service_at_paypal_com_k3j9_x2@privaterelay.appleid.com>'],
  ['From: "jo (via GitHub)" <git@apache.org>', 'List-Post: <mailto:dev@tools.apache.org>'],
  [
    'Delivered-To: jo@firm.example',
    RECEIVED,
    "From: 'PayPal' via Bills <bills@firm.example>",
    'List-Post: <mailto:bills@firm.example>',
  ],
  [FAILED, 'From: Ann <ann@att.net>'],
  [results('mx.firm.example', 'spf=pass'), results('mx.other.example', 'dmarc=fail'), 'From: a@paypal.com'],
])('leaves alone: %s %s', async (...headers) => expect(await warningsOn(...headers)).toEqual([]));

it.each([
  ['false-sender', 'From: DoorDash <a@quiet-harbour.example>'],
  ['false-sender', 'From: AT&T <billing8841@att.net>'],
  ['false-sender', 'From: Amazon <a@quiet-harbour.awsapps.com>'],
  ['false-sender', 'From: Accounts via Netflix <a@quiet-harbour.example>'],
  ...[
    '[URGENT] PayPal',
    'no-reply Netflix',
    'Appleサポート',
    'Apple Store',
    'PayPal Fans Account Suspended',
  ].map((name) => ['false-sender', `From: "${name}" <a@quiet-harbour.example>`]),
  ['false-sender', 'From: PayPal Billing <a@googlegroups.com>', 'List-Post: <mailto:a@googlegroups.com>'],
  ['false-sender', 'From: PayPal <a_at_paypal_com@icloud.com>'],
  ['lookalike-letters', 'From: "a@paypa1.com [via Relay]" <a1@mozmail.com>'],
  ['forged-sender', FAILED, 'From: a@netflix.co.uk'],
  ['false-sender', 'From: PayPal <a1@duck.com>'],
  ['false-sender', 'From: PayPal <"service@paypal.com"@quiet-harbour.org>'],
  ['false-sender', 'From: PayPal <"service@paypal.com x"@quiet-harbour.org>'],
  ['false-sender', 'From: PayPal <service@paypal.com@quiet-harbour.org>'],
  ['false-sender', 'From: PayPal <a_at_quiet-harbour.org_jo@duck.com>'],
  ['embedded-domain', 'From: Jo <a_at_paypal.com.quiet-harbour.org_jo@duck.com>'],
  ['false-sender', 'From: "PayPal - service at paypal.com - a at quiet-harbour.org" <a1@simplelogin.co>'],
  ['false-sender', 'From: "PayPal - a at quiet-harbour.org" <a1@simplelogin.com>'],
  ['false-sender', 'From: PayPal <postmaster@firm.top>'],
  [
    'false-sender',
    RECEIVED,
    'Delivered-To: a@b.example',
    'From: PayPal <a@b.example>',
    'List-Post: <mailto:a@b.example>',
  ],
  ['forged-sender', FAILED, 'From: a@paypal.fr'],
  ['forged-sender', FAILED, 'From: Director <director@firm.example>'],
  [
    'forged-sender',
    results('arc.icloud.com', 'arc=none'),
    results('dmarc.icloud.com', 'dmarc=fail'),
    'From: a@paypal.com',
  ],
])('gives %s for %s %s', async (id, ...headers) => expect(await warningsOn(...headers)).toEqual([id]));

const LOOKALIKES = { P: 'ΡРᏢꓑ', M: 'ΜМᎷꓟ', N: 'Νꓠ', a: 'аɑ', e: 'е', o: 'οօ', y: 'у' };
const UNSEEN = ['\ufe0f', '\u{e0100}', '\u200b', '\u00ad'];
const disguised = (name) =>
  fc
    .tuple(
      ...Array.from(name, (letter) =>
        fc.constantFrom(letter, ...(LOOKALIKES[letter] ?? ''), ...UNSEEN.map((mark) => letter + mark)),
      ),
    )
    .map((letters) => letters.join(''));
const name = fc.tuple(
  fc.constantFrom('', 'Accounts via ', 'ᚠ ', '| '.repeat(30)),
  fc.constantFrom('PayPal', 'Microsoft Support', 'Netflix').chain(disguised),
  fc
    .array(
      fc.constantFrom(
        ' via Mail',
        ' Partner',
        ' Pay',
        ' | Fan Club',
        ' @ home',
        ' a@b.example',
        ' 支付',
        ' ж',
        ' '.repeat(90),
        ' lorem'.repeat(40),
      ),
      { maxLength: 3 },
    )
    .map((additions) => additions.join('')),
);
const encoded = (text) => `=?utf-8?B?${Buffer.from(text).toString('base64')}?=`;
const from = fc.constantFrom(
  (name) => `From: ${name} <a@b.example>`,
  (name) => `From: ${name}: a@b.example;`,
  (name) => `From: Team: ${name} <a@b.example>;`,
  (name) => `From: jo@b.example, ${name} <a@b.example>`,
  (name) => `From: jo@b.example\r\nFrom: ${name} <a@b.example>`,
  (name) => `From: ${name} <a@b.example>\r\nFrom: jo@b.example`,
);
const headers = fc.subarray([
  'List-ID: <news.b.example>',
  'List-Post: <mailto:a@b.example>',
  'Delivered-To: a@b.example',
  'Cc: a@b.example',
  'Sender: service@paypal.com',
  results('b.example', 'dmarc=pass'),
]);

it('takes no warning away for anything that a thief can add to a sender', () =>
  fc.assert(
    fc.asyncProperty(name, from, headers, async (pieces, write, added) => {
      expect(await warningsOn(RECEIVED, write(encoded(pieces.join(''))), ...added)).toContain('false-sender');
    }),
    { seed: 10, numRuns: 1500 },
  ));
