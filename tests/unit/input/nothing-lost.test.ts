import fc from 'fast-check';
import { expect, test } from 'vitest';
import { read } from './reader';
import { mail, part, quotedPrintable } from './samples';

const DANGERS = [
  'https://paypal.com.account-check.example/signin',
  'https://paypal.com@account-check.example/',
  'https://paypal.com日本@account-check.example/login',
  'https://paypal.com,x@account-check.example/a,b',
  'https://www.google.com/url?sa=t&q=https%3A%2F%2Fpaypal.com.account-check.example%2F',
];
const NEIGHBOURS = [
  '',
  'Hi all,',
  'Campaign,Conversion URL,Version',
  'Datum;Link;Build',
  'https://www.example.com/wp-content/uploads/2026/03/invoice_0042.html',
  'Please have a look at the newest figures on https://www.example.com',
  '02/03/2026, 10:32 - Zoë: see https://maps.example/@52.1,4.3,15z',
  '2026-01-02,"https://a.example/x?y=1,2",open',
  'From: jo@corp.example',
  'Received: from mx.a.example ([198.51.100.9])',
  '{"level":"info","url":"https:\\/\\/a.example\\/"}',
  'The mail had <a href="https://a.example/">this</a>',
  'A 5" disk, (an open bracket and <b',
  'word '.repeat(400),
];

const defang = (href) => href.replace('http', 'hxxp').replaceAll('.', '[.]');
const escape = (text) => text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;');

/** Each puts the URL on a line. */
const PLACES = [
  (href) => href,
  defang,
  (href) => `Seen at ${href}, twice.`,
  (href) => `请看${href}。谢谢`,
  (href) => `7,"${href}",open`,
  (href) => `7;${href};open`,
  (href) => `7\t${defang(href)}\topen`,
  (href) => `https://a.example/list,${href}`,
  (href) => `Open<${href}>`,
  (href) => `[Open](${href})`,
  (href) => JSON.stringify({ [href]: 1 }),
  (href) => `<a href="${escape(href)}">Go</a>`,
  (href) => `<p><img src="${escape(href)}">`,
  (href) => `<div data-next="${escape(href)}"></div>`,
  (href) => `<p><!-- ${href} -->`,
  (href) => `<script>location = "${href}"</script>`,
  (href) => `<meta http-equiv="refresh" content="0;url=${escape(href)}">`,
];

const fold = (line) => line.replace(/.{40}/gu, '$&\r\n ');
const OTHER_MAIL = mail([
  part('text/plain; charset=iso-8859-1', Buffer.from('Grüße https://a.example/', 'latin1')),
]);

/** Each wraps a text in another. */
const CONTAINERS = [
  (text) => text.replace(/\r?\n/g, '\r\n'),
  (text) => mail([part('text/plain; charset=utf-8', text)]),
  (text) =>
    mail([quotedPrintable('text/plain; charset=utf-8', text), part('application/pdf', '%PDF-1.7', 'a.pdf')]),
  (text) => mail([part('text/html', '<p>Hello<style>'), part('application/octet-stream', text, 'notes.bin')]),
  (text) => mail([part('text/plain; charset=utf-16le', Buffer.from(text, 'utf16le'), 'notes.txt')]),
  (text) =>
    `From \r\n${OTHER_MAIL}\r\nFrom \r\n${mail([part('text/plain', text)])}\r\nFrom \r\n${OTHER_MAIL}`,
  (text) =>
    `MIME-Version: 1.0\nContent-Transfer-Encoding: base64\n\n${btoa('https://a.example/')}\n\nAnd then:\n${text}`,
  (text) =>
    `BEGIN:VCALENDAR\r\n${fold(`DESCRIPTION:${text.replace(/[\\,;]/g, '\\$&').replace(/\r?\n/g, '\\n')}`)}\r\nUID:7\r\nEND:VCALENDAR`,
  (text) => JSON.stringify({ id: 7, body: [text] }, null, 2),
  (text) => `<iframe srcdoc="${escape(`<pre>${escape(text)}</pre>`)}"></iframe>`,
];

const SAVED = [
  (text) => text,
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
];

test('a dangerous URL anywhere in any container gets its warning', async () => {
  const lines = fc.array(fc.constantFrom(...NEIGHBOURS), { maxLength: 3 });
  const input = fc
    .tuple(
      lines,
      fc.constantFrom(...DANGERS),
      fc.constantFrom(...PLACES),
      lines,
      fc.array(fc.constantFrom(...CONTAINERS), { maxLength: 2 }),
    )
    .map(([before, href, place, after, containers]) =>
      containers.reduce((text, wrap) => wrap(text), [...before, place(href), ...after].join('\n')),
    );
  await fc.assert(
    fc.asyncProperty(input, fc.constantFrom(...SAVED), async (text, save) => {
      const { links } = await read(save(text));
      const warned = links
        .filter(({ verdict }) => verdict.level === 'danger')
        .map(({ verdict }) => verdict.site?.id);
      expect(warned).toContain('account-check.example');
    }),
    { seed: 22, numRuns: 5000 },
  );
});
