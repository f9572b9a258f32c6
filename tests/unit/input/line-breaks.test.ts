import { expect, test } from 'vitest';
import { hrefsOf, read } from './reader';

const START = 'Please confirm your details at https://paypal.com.account-check';
test.each([
  [`${START}\n.example/login today`, 'https://paypal.com.account-check.example/login', 'joined'],
  [`> ${START}.example/a?id=1\n> 2&step=3`, 'https://paypal.com.account-check.example/a?id=1', 'may-go-on'],
  ['Go <https://a.example/lo\ngin> now', 'https://a.example/login', 'joined'],
  [`${START}.example/ver\nify`, 'https://paypal.com.account-check.example/ver', undefined],
  [
    `${START}.example/login\nThank you for your help`,
    'https://paypal.com.account-check.example/login',
    undefined,
  ],
])('a line break in %j', async (text, href, wrapped) => {
  expect((await read(text)).links.map((found) => [found.link.href, found.wrapped])).toEqual([
    [href, wrapped],
  ]);
});

const SAID = 'Ann wrote at half past ten that we should see https://www.example.com';
test.each([
  ["a speaker's name", `${SAID}\njo.smith\nThanks`, ['https://www.example.com']],
  ["a speaker's name after a path", `${SAID}/a?b=1\nann.berg_2\n 8:01 AM`, ['https://www.example.com/a?b=1']],
  ['a preview of the link', `${SAID}\npaypal.com`, ['https://www.example.com', 'paypal.com']],
  [
    'another defanged line',
    `hxxps://a[.]example/${'long/'.repeat(9)}a.html\nb[.]example/in`,
    [`https://a.example/${'long/'.repeat(9)}a.html`, 'b.example/in'],
  ],
])('%s is not joined to a URL', async (_, text, hrefs) => expect(await hrefsOf(text)).toEqual(hrefs));

test('a way to join two lines that is not shown still warns', async () => {
  const { links } = await read(
    `Your invoice is ready at https://a.example/files/2026/Invoice.pd\nf.exe and is due`,
  );
  expect(links.at(-1)).toMatchObject({ isDoubtful: true, verdict: { findings: [{ id: 'disguised-file' }] } });
});

test('in plain mail, an address in angle brackets is the target of the one on the line before', async () => {
  expect((await read('Go to https://www.paypal.com/\n<https://b.example/>')).links).toMatchObject([
    { link: { href: 'https://b.example/', text: 'https://www.paypal.com/' } },
  ]);
});
