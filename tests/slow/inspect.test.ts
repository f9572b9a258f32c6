import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { mail, part } from '../unit/input/samples';
import { WRAP } from '../unit/unwrap/wrap';

function inspect(input, ...urls) {
  const cwd = fileURLToPath(new URL('../..', import.meta.url));
  const output = execFileSync(process.execPath, ['scripts/run.mjs', 'scripts/inspect.ts', ...urls], {
    cwd,
    input,
    encoding: 'utf8',
    stdio: 'pipe',
  });
  return output
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

const covered = ({ href, parts }) => parts.map(({ start, end }) => href.slice(start, end)).join('');

test('arguments are cleaned, and each gives one result in order', () => {
  expect(
    inspect(
      '',
      '<hxxps://shop.example[.]co.uk/?q=caf%C3%A9&q=a+b>',
      WRAP.safeLinks('https://paypal.com@evil.example/'),
    ),
  ).toMatchObject([
    {
      href: 'https://shop.example.co.uk/?q=caf%C3%A9&q=a+b',
      hops: [],
      site: 'example.co.uk',
      level: 'none',
      query: [
        ['q', 'café'],
        ['q', 'a b'],
      ],
    },
    { hops: ['https://paypal.com@evil.example/'], site: 'evil.example', level: 'danger' },
  ]);
});

test('--explain gives the score and what made it, and none for an established site', () => {
  const [scam, known] = inspect('', '--explain', 'dapps-wallet-validate.top', 'gutenberg.org');
  expect(scam.explanation.score).toBeGreaterThan(0);
  expect(scam.explanation.pieces.map(({ text }) => text)).toEqual(['dapps', 'wallet', 'validate']);
  expect(scam.explanation.features).toContainEqual(expect.objectContaining({ feature: 'hyphens' }));
  expect(known.explanation).toEqual({ standing: 'established', score: null });
});

test('a link is resolved against its base, else its page, and is never cleaned', () => {
  const page = 'https://page.example/a/';
  const links = [
    { href: ' b?x&amp;y', page },
    { href: 'b', page, base: 'https://base.example/' },
    { href: 'example.com/a', text: 'one\u2028line' },
  ];
  const results = inspect(`\ufeff${links.map((link) => JSON.stringify(link)).join('\r\n\r\n')}`);
  expect(results.map(({ url }) => url)).toEqual([
    'https://page.example/a/b?x&amp;y',
    'https://base.example/b',
    'https://example.com/a',
  ]);
  expect(results.map(covered)).toEqual(links.map(({ href }) => href));
});

test('an unreadable line names its cause, leaks no password, and the run goes on', () => {
  const lines = [
    '{"href":"https://me:hunter2@example.com/"',
    '{"href":"https:\\/\\/me:hunter2@example.com"',
    '{"url":"me:hunter2@example.com"}',
    '{"href":7,"page":"https://me:hunter2@example.com/"}',
    'https://me:hunter2@example.com:99999/',
  ];
  const results = inspect([...lines, 'example.com'].join('\n'));
  expect(results.pop().site).toBe('example.com');
  expect(results).toMatchObject(
    lines.map((line) => ({
      href: line.replace('hunter2', '*******'),
      url: null,
      error: expect.stringMatching(/\w/),
    })),
  );
  expect(results.map(covered)).toEqual(results.map(({ href }) => href));
  expect(JSON.stringify(results)).not.toContain('hunter2');
});

test('a password is masked in every field, in hops and carried URLs too', () => {
  const url = 'https://paypal.com:hunter2@evil.example/';
  const results = inspect(
    [url, WRAP.google(url), WRAP.proofpoint2(url), `https://a.example/?next=${url}`].join('\n'),
  );
  expect(results[0].url).toBe('https://paypal.com:*******@evil.example/');
  expect(JSON.stringify(results)).not.toContain('hunter2');
});

test('--file prints a line for each link, and refuses a file that it cannot read', () => {
  const path = join(mkdtempSync(join(tmpdir(), 'whereto-')), 'input');
  writeFileSync(
    path,
    mail([part('text/html', '<base href="https://a.example/"><a href="x">paypal.com</a>')]),
  );
  expect(inspect('', '--file', path)).toMatchObject([
    { href: 'mailto:billing@mailer.example', place: { field: 'from' } },
    { url: 'https://a.example/x', text: 'paypal.com', level: 'danger' },
  ]);
  writeFileSync(path, '%PDF-1.7');
  expect(() => inspect('', '--file', path)).toThrow(/It is damaged/);
  rmSync(dirname(path), { recursive: true });
});

test('a saved page is judged as a line, and as a file that has an address', () => {
  const [href, html] = ['https://quiet-meadow.pages.dev/', '<title>Netflix</title><input type="password">'];
  const [line] = inspect(JSON.stringify({ href, html }), '--explain');
  expect(line.findings[0]).toMatchObject({ id: 'posing-page', brand: 'Netflix' });
  expect(line.explanation.page.features[0].effect).toBeGreaterThan(0);

  const folder = mkdtempSync(join(tmpdir(), 'whereto-'));
  writeFileSync(join(folder, 'index.html'), html);
  const rows = inspect('', '--file', join(folder, 'index.html'), '--base', href);
  rmSync(folder, { recursive: true });
  expect(rows).toMatchObject([{ kind: 'page', findings: line.findings }]);
});
