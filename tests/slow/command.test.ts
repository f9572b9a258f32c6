import { execSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { mail, part } from '../unit/input/samples';

const folder = mkdtempSync(join(tmpdir(), 'whereto-'));
const [DANGER, CAUTION] = ['https://paypa1.com/', 'https://faceboook.example/'];
const FILES = {
  'package.json': '{}',
  'honest.txt': 'https://a.example/',
  'caution.txt': CAUTION,
  'unread.eml': mail([part('application/pdf', '%PDF-1.7', 'bill.pdf')]),
  'empty.txt': '',
  'site/index.html':
    '<a href="docs/">Docs</a><script src="app.js"></script><form><input type="password"></form>',
  'site/docs/my page.html': '<a href="../up.html">Up</a> <a href="#top">Top</a>',
  'site/font.woff2': Buffer.alloc(100),
};

beforeAll(() => {
  for (const [name, content] of Object.entries(FILES)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  const packed = execSync(`npm pack --silent --pack-destination "${folder}"`, { encoding: 'utf8' }).trim();
  execSync(`npm install --offline --no-audit --no-fund ./${packed}`, { cwd: folder });
}, 120_000);
afterAll(() => rmSync(folder, { recursive: true }));

function whereto(args, language = 'en_US') {
  const { status, stdout, stderr } = spawnSync(join(folder, 'node_modules/.bin/whereto'), args, {
    cwd: folder,
    env: { PATH: process.env.PATH, LC_ALL: `${language}.UTF-8` },
    encoding: 'utf8',
    shell: process.platform === 'win32',
  });
  return {
    status,
    stdout,
    stderr,
    results: () =>
      stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
  };
}

test('the installed command judges a URL with its own tables', () =>
  expect(whereto([DANGER]).results()).toMatchObject([{ site: 'paypa1.com', level: 'danger' }]));

test.each(['invoice.pdf', 'invoice.docx'])('it reads the QR code in %s', (name) =>
  expect(whereto(['--file', resolve('tests/unit/input/files', name)]).results()).toContainEqual(
    expect.objectContaining({ url: 'https://paypa1.com/qr', level: 'danger' }),
  ),
);

test('it gives its version, and its help in the language of the terminal', () => {
  expect(whereto(['--version']).stdout.trim()).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version);
  expect(whereto(['--help']).stdout).toMatch(/--fail-on[^]*Prints this help/);
  expect(whereto(['--help'], 'de_DE').stdout).toContain('Gibt diese Hilfe aus');
});

test.each([
  ['--file honest.txt --file caution.txt'],
  ['--file honest.txt caution.txt'],
  ['--file honest.txt --file missing.txt --file caution.txt'],
])('%s reads every file', (args) =>
  expect(
    whereto(args.split(' '))
      .results()
      .map(({ file }) => file),
  ).toEqual(['honest.txt', 'caution.txt']),
);

test("a site's links resolve against the base and each page's path, and its scripts and fonts fail nothing", () => {
  const { status, results } = whereto([
    '--file',
    'site',
    '--base',
    'https://a.example/v2',
    '--fail-on',
    'caution',
  ]);
  expect(results().map(({ url }) => url)).toEqual([
    'https://a.example/v2/up.html',
    'https://a.example/v2/docs/my%20page.html#top',
    'https://a.example/v2/docs/',
    'https://a.example/v2/index.html',
  ]);
  expect(status).toBe(0);
});

test.each([
  [DANGER, 0],
  [`--fail-on danger ${DANGER}`, 1],
  ['--fail-on danger --file caution.txt', 0],
  ['--fail-on caution --file caution.txt', 1],
  ['--file unread.eml', 0],
  ['--fail-on danger --file unread.eml', 2],
  ['--fail-on danger https://', 2],
  ['--file empty.txt', 2],
  ['--file missing.txt', 2],
  ['--fail-on note', 2],
  ['--base site', 2],
  ['--unknown', 2],
])('%s exits with %i', (args, status) => expect(whereto(args.split(' ')).status).toBe(status));

test('a part that was not read is named with its file and mail', () =>
  expect(whereto(['--file', 'unread.eml']).stderr).toMatch(/^unread\.eml › Mail 1: Not read: bill\.pdf/));
