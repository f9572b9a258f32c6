import fc from 'fast-check';
import { expect, test } from 'vitest';
import { recordsOf } from '../../../src/export/safe-records';
import { read } from '../input/reader';
import { mail, part } from '../input/samples';
import { WRAP } from '../unwrap/wrap';
import { english, exported, indicators, text } from './exported';

const FORMS = [
  (address) => address,
  (address) => address.toUpperCase(),
  (address) => encodeURIComponent(encodeURIComponent(address)),
  (address) => address.replace('@', '='),
  (address) => address.replace('@', '&domain='),
  (address) => Buffer.from(address).toString('hex'),
  (address) => btoa(btoa(address)),
  ...['', 'x', 'a1', 'ref'].map((front) => (address) => front + Buffer.from(address).toString('base64url')),
];
const PLACES = ['/?u=_', '/_/unsubscribe', '//_', '/#_', '/#//_', '/a;to=_'].map(
  (place) => (form, host) => `https://${host}${place.replace('_', form)}`,
);
/** Each gives a mail's parts and its subject. */
const CARRIERS = [
  (url) => [[text(url)]],
  (url) => [[text(WRAP.safeLinks(url))]],
  (url) => [[text(WRAP.proofpoint3(url))]],
  (url) => [[part('text/html', `<a href="https://paypa1.com/" target="${url}">${url}</a>`)]],
  (url, form) => [[text(url)], `Mailbox of ${form} is full`],
  (url, form) => [
    [part('text/html', `<form action="${url}"><input type=password></form>`, `Voice_${form}.html`)],
  ],
  (url, form) => [[part('application/pdf', '%PDF-1.7', `${form}.pdf.exe`)]],
];

test('a recipient is in no export, however and wherever a mail has it', async () => {
  const some = (choices) => fc.constantFrom(...choices);
  await fc.assert(
    fc.asyncProperty(
      fc.tuple(
        some(['zora.quill@firm.example', 'zora@firm.example']),
        some(['paypa1.com', 'a.example']),
        fc.boolean(),
      ),
      fc.tuple(some(FORMS), some(PLACES), some(CARRIERS)),
      async ([address, host, isForwarded], [write, place, carry]) => {
        const form = write(address);
        const [parts, subject = 'Hello'] = carry(place(form, host), form);
        const quoted = text(`Is this real?\n\nFrom: Help <help@b.example>\nTo: Zora <${address}>`);
        const source = isForwarded
          ? mail([quoted, ...parts], 'From: a@firm.example\r\nTo: it@firm.example')
          : mail(parts, `From: help@b.example\r\nTo: ${address}`);
        const contents = await read(source.replace('Your invoice', subject));
        const all = [
          exported(contents, 'json', 'masked'),
          exported(contents, 'csv', 'masked'),
          exported(contents, 'txt', 'brief'),
          indicators(contents),
        ].join();
        expect(exported(contents, 'json', 'exact')).toContain(form.slice(0, 10));
        expect(all).not.toMatch(/zora/i);
        expect(all).not.toContain(form.slice(0, 10));
      },
    ),
    { seed: 33, numRuns: 1500 },
  );
});

test('of an honest mail the report gives only the sites, and JSON no code or random value', async () => {
  const reset = 'https://shop.example/reset/9f8Kq2LmZx7Vb4Nc3/how-to-reset-in-2027';
  const contents = await read(
    mail([text(reset)], 'From: Shop <jo@shop.example>').replace('Your invoice', 'Your code is 483920'),
  );
  expect(exported(contents, 'txt', 'brief')).toContain('Site: shop.example');
  expect(exported(contents, 'txt', 'brief')).not.toMatch(/reset|code|jo@/);
  expect(recordsOf(contents.links, english, 'masked')[1]).toMatchObject({
    href: 'https://shop.example/reset/***/how-to-reset-in-2027',
    subject: 'Your code is ***',
  });
});
