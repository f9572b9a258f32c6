import { expect, test } from 'vitest';
import { createProfileLoader } from '../../../src/platform/profile';
import { score } from '../../../src/worker/score';

const WEBMAIL = 'https://webmail.harbour-joinery.com/';
const CONSENT = 'https://login.windows.net/common/oauth2/v2.0/authorize?client_id=1&scope=Mail.Read';
const profile = createProfileLoader();
const scoresOf = (...links) => score({ page: WEBMAIL, base: WEBMAIL, links }, 1, profile, WEBMAIL);

test.each([
  [
    'https://dapps-wallet-validate.top/',
    'Here',
    'like those of reported scams: "dapps", "wallet", "validate"',
  ],
  [
    'https://steamcommunitc.ru/',
    'Here',
    'This looks like Steam, but is not an address that Whereto knows for it.',
  ],
  ['https://gutenḅerg.org/', 'Here', 'not gutenberg.org'],
  ['https://quiet·harbour.com/', 'Here', 'U+00B7'],
  ['https://t-mobile.qzwrk.cc/pay', 'Pay', 'This looks like T-Mobile'],
  ['https://coinbaze-download.com/', 'Get it', '"coinbaze"'],
  ['https://coinbaze-login.com/', 'Get it', 'is "coinbase" with "z" in place of "s"'],
  ['https://harbour-joinery.com.quietmeadow.net/', 'Mailbox', 'This may not be harbour-joinery.com.'],
  ['https://quiet-harbour.example/www.gov.uk/refund', 'Refund', 'This looks like gov.uk'],
  ['https://quiet-harbour.example/', 'Review and sign with DocuSign', 'reads as if it were from Docusign'],
  ['https://quiet-harbour.example/', `${'\u0323'.repeat(2500)}paypal.com™`, 'The link says paypal.com'],
  ['https://quiet-harbour.example/wp-includes/fonts/post/', 'Open', 'may have been broken into'],
  ['https://tinyurl.com/a', 'www.wellsfargo.com', "Whereto can't tell where it goes"],
  [CONSENT, 'Accept', 'This lets an unnamed app into your account'],
])('a link to %s gets a card, and an established site beside it none (%#)', async (href, text, words) => {
  const { cards } = await scoresOf({ href: 'https://speedify.com/', text: 'VPN' }, { href, text });
  expect(cards.map(([index]) => index)).toEqual([1]);
  const { headline, detail } = cards[0][1].card;
  expect(`${headline} ${detail}`).toContain(words);
});

test('a link is in doubt if it warns, or if nobody vouches for where it ends', async () => {
  const hrefs = [
    'https://www.bbc.com/',
    'https://quiet-harbour.example/',
    'https://bit.ly/a',
    'mailto:a@paypa1.com',
    'tel:1',
  ];
  expect((await scoresOf(...hrefs.map((href) => ({ href })))).doubts).toEqual([1, 2, 3]);
});
