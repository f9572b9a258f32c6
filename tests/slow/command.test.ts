import { build } from 'esbuild';
import { execSync, spawnSync } from 'node:child_process';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchBrowser } from '../../scripts/browser/launch';
import { startProxy } from '../../scripts/browser/proxy';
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
  'docs/guide.md': `# Guide\n\nRun \`curl ${DANGER}\` or <code>${DANGER}a</code>.\n\n\`\`\`\n<script>go("https://jo:pw@db.example/")</script>\n\`\`\`\n\n| a |\n| - |\n| [Next](next.md) |\n\nSee\n[the help][help] at 203.0.113.7.\n\n[help]: ${CAUTION}\n`,
  'docs/old/notes, 1%.md': `[paypal.com](https://b.example/a%0A::x)`,
  'settings.json':
    '\ufeff{"blockedSites": ["https://www.a.example/x"], "trustedSites": ["paypa1.com"], "ignoreUrls": ["https://face*.example/*"], "ignorePaths": ["old/"]}',
  'wrong.json': '{"trustedSite": []}',
  'docs/.gitkeep': '',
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

function whereto(args, language = 'en_US', more = {}) {
  const { status, stdout, stderr } = spawnSync(join(folder, 'node_modules/.bin/whereto'), args, {
    cwd: folder,
    env: { PATH: process.env.PATH, LC_ALL: `${language}.UTF-8` },
    encoding: 'utf8',
    shell: process.platform === 'win32',
    ...more,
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
  expect(whereto(['--version']).stdout.split('\n', 2)).toEqual([
    JSON.parse(readFileSync('package.json', 'utf8')).version,
    expect.stringMatching(/20\d\d-\d\d/),
  ]);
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
  ['--file honest.txt MISSING.md', 2],
  [`--fail-on danger --file honest.txt ${DANGER}`, 1],
  ['--fail-on danger honest.txt', 2],
  ['--fail-on caution --file docs --exclude * --exclude !*/ --exclude !*.md', 1],
  ['--fail-on note', 2],
  ['--base site', 2],
  ['--unknown', 2],
  ['--format xml', 2],
  ['--fail-on caution --file docs', 1],
  ['--fail-on caution --file docs --settings settings.json', 0],
  ['--fail-on danger --file docs --exclude old', 0],
  ['--fail-on danger --file honest.txt --settings settings.json', 1],
  [`--fail-on danger --settings settings.json ${DANGER}`, 0],
  ['--file honest.txt --settings wrong.json', 2],
  ['--file honest.txt --settings honest.txt', 2],
])('%s exits with %i', (args, status) => expect(whereto(args.split(' ')).status).toBe(status));

test.each([
  ['--file missing.txt', 'missing.txt: Diese Datei oder diesen Ordner gibt es nicht.'],
  ['--settings missing.json', 'missing.json: Diese Datei oder diesen Ordner gibt es nicht.'],
  ['--settings honest.txt', 'honest.txt: Dies ist kein gültiges JSON'],
  ['--fial-on danger', '--fial-on ist keine Option'],
  ['--base', '--base ist keine Option, oder ihr Wert fehlt.'],
])("%s names its cause in the terminal's language", (args, sentence) =>
  expect(whereto(args.split(' '), 'de_DE').stderr).toContain(sentence),
);

test.skipIf(process.platform === 'win32')(
  'a folder that may not be read is named, and the scan goes on',
  () => {
    mkdirSync(join(folder, 'mixed/a'), { recursive: true });
    writeFileSync(join(folder, 'mixed/b.txt'), DANGER);
    chmodSync(join(folder, 'mixed/a'), 0);
    // Root may read anything, so the command gives up that right once it has started.
    chmodSync(folder, 0o755);
    const NODE_OPTIONS = process.getuid() === 0 ? '--import=data:text/javascript,process.setuid(65534)' : '';
    const { status, stderr, results } = whereto(['--file', 'mixed'], 'en_US', {
      env: { PATH: process.env.PATH, NODE_OPTIONS },
    });
    chmodSync(join(folder, 'mixed/a'), 0o755);
    expect([status, stderr]).toEqual([2, "mixed/a: You don't have permission to read this.\n"]);
    expect(results()).toMatchObject([{ file: 'mixed/b.txt', level: 'danger' }]);
  },
);

test('a part that was not read is named with its file and mail', () =>
  expect(whereto(['--file', 'unread.eml']).stderr).toMatch(/^unread\.eml › Mail 1: Not read: bill\.pdf/));

test("Markdown's code gets notes at most, and each link has its line", () => {
  const rows = (...more) =>
    whereto(['--file', 'docs/guide.md', ...more])
      .results()
      .map(({ url, level, place }) => `${place.line} ${level} ${url}`);
  expect(rows()).toEqual([
    `14 caution ${CAUTION}`,
    '14 note https://203.0.113.7/',
    `3 note ${DANGER}`,
    '6 note https://jo:**@db.example/',
    `3 note ${DANGER}a`,
  ]);
  expect(rows('--base', 'https://a.example/docs/')[0]).toBe('11 none https://a.example/docs/next.md');
});

test.each([
  ['a note of MkDocs', `!!! note\n\n    See\n    [this](${DANGER}).\n`, '4 danger'],
  ['a tab of MkDocs', `Hi\n\n=== "One"\n\n    See ${DANGER}\n`, '5 danger'],
  ['the code of such a note', `!!! note\n\n    \`${DANGER}\`\n`, '3 note'],
  ['a note of MyST', `Hi\n\n\`\`\`{note}\n[this](${DANGER})\n\`\`\`\n`, '4 danger'],
  ['a tab of MyST', `\`\`\`{tab-item} One\n[this](${DANGER})\n\`\`\`\n`, '2 danger'],
  ['a button of MyST', `\`\`\`{button-link} ${DANGER}\nGo\n\`\`\`\n`, '1 danger'],
  ['a long footnote', `A[^1]\n\n[^1]:\n    One\n\n    Two ${DANGER}\n`, '6 danger'],
  ["Jekyll's code", `Hi\r\n{% highlight sh %}\r\ncurl ${DANGER}\r\n{% endhighlight %}\r\n`, '3 note'],
  ["MyST's code", `:::{code-block} sh\ncurl ${DANGER}\n:::\n`, '2 note'],
  ['preformatted text', `<pre>\ncurl ${DANGER}\n</pre>\n`, '2 note'],
  ['front matter', `---\nhero:\n\n    link: "${DANGER}"\n---\n`, '4 danger'],
  ['a definition that is not used', `Hi\n\n[r]: ${DANGER}\n`, '3 danger'],
])('an address in %s has its line and level', (_, content, expected) => {
  writeFileSync(join(folder, 'one.md'), content);
  const rows = whereto(['--file', 'one.md']).results();
  expect(rows.map(({ level, place }) => `${place.line} ${level}`)).toEqual([expected]);
});

test('an example is not said to have no warning signs', () =>
  expect(whereto(['--file', 'docs/guide.md', '--format', 'text']).stdout).toContain(`Example  ${DANGER}`));

test('for GitHub it prints an annotation for each warning, and a total', () =>
  expect(
    whereto(['--file', 'docs', '--format', 'github']).stdout.replaceAll('\\', '/').trim().split('\n'),
  ).toEqual([
    expect.stringMatching(
      /^::warning file=docs\/guide\.md,line=14,title=Caution \(misspelling\)::This looks like Facebook/,
    ),
    expect.stringMatching(/^::error file=docs\/old\/notes%2C 1%25\.md,line=1,.*\/a%250A::x$/),
    'Files: 3. Links: 6. Dangers: 1. Cautions: 1. Not checked: 0.',
  ]));

test("the project's own docs pass", () =>
  expect(
    whereto([
      '--file',
      resolve('docs'),
      resolve('README.md'),
      '--exclude',
      '*.png',
      '--format',
      'github',
      '--fail-on',
      'caution',
    ]),
  ).toMatchObject({ status: 0, stderr: '' }));

test('standard input may be in UTF-16, and JSON has no character that a terminal obeys', () => {
  const { stdout, results } = whereto([], 'en_US', {
    input: Buffer.from(`\ufeff${DANGER}\u009b\u202ex\r\n`, 'utf16le'),
  });
  expect(results()).toMatchObject([{ href: `${DANGER}\u009b\u202ex`, level: 'danger' }]);
  expect(stdout).not.toMatch(/[\u009b\u202e]/);
});

test.runIf(existsSync('/dev/full'))('a failed write is a failure', () =>
  expect(whereto([DANGER], 'en_US', { stdio: ['ignore', openSync('/dev/full', 'w'), 'pipe'] })).toMatchObject(
    { status: 2, stderr: expect.stringContaining('ENOSPC') },
  ),
);

test.skipIf(process.platform === 'win32')(
  'a scan follows linked folders, and goes on past a pipe and what it cannot open',
  () => {
    mkdirSync(join(folder, 'odd'));
    execSync('mkfifo odd/a.html', { cwd: folder });
    for (const [name, target] of [
      ['b', 'missing'],
      ['c', '.'],
      ['d', '../site/docs'],
    ])
      symlinkSync(target, join(folder, 'odd', name));
    const { stderr, results } = whereto(['--file', 'odd', '--base', 'https://a.example/']);
    expect(stderr).toMatch(/^odd\/a\.html: This is a pipe.*\nodd\/b: There is no such file or folder\.\n$/);
    expect(results().map(({ file }) => file)).toEqual(['odd/d/my page.html', 'odd/d/my page.html']);
  },
);

test('the package has no address of a CDN', () => {
  const dist = join(folder, 'node_modules/whereto/dist');
  const scripts = readdirSync(dist, { recursive: true }).filter((name) => name.endsWith('.js'));
  expect(
    scripts.filter((name) =>
      /\/\/[\w.]*(?:jsdelivr|unpkg|cdnjs)\./.test(readFileSync(join(dist, name), 'utf8')),
    ),
  ).toEqual([]);
});

const USE = `import { createInspector } from 'whereto';
const inspect = await createInspector({ blockedSites: ['b.example'] });
const page = { href: 'https://quiet-harbour.weebly.com/', html: '<title>PayPal</title><input type="password">' };
const levels = ['hxxps://paypa1[.]com', { href: '/a', page: 'https://a.example/' }, 'b.example', page].map((input) => inspect(input).level).join();
`;
const LEVELS = 'danger,none,danger,caution';

function run(name, code, ...args) {
  writeFileSync(join(folder, name), code);
  const { stdout, stderr } = spawnSync(process.execPath, [...args, name], { cwd: folder, encoding: 'utf8' });
  return (stdout + stderr).trim();
}

test('the library works from JavaScript, gives what the command does, and names what is wrong', () => {
  const more = `console.log(JSON.stringify([levels, inspect('${DANGER}'), inspect({}).error, await createInspector({ trustedSites: 1 }).catch(String)]));`;
  expect(JSON.parse(run('use.mjs', USE + more))).toEqual([
    LEVELS,
    whereto([DANGER]).results()[0],
    '"href" is missing',
    expect.stringContaining('must be a list'),
  ]);
});

test('importing the library loads neither its engine nor its data', async () => {
  const { outputFiles } = await build({
    stdin: { contents: "export * from 'whereto';", resolveDir: folder },
    bundle: true,
    splitting: true,
    format: 'esm',
    outdir: 'unwritten',
    write: false,
  });
  const loaded = outputFiles.filter(({ path }) => !/engine-[^/\\]*$/.test(path));
  expect(loaded.map(({ text }) => text).join('').length).toBeLessThan(5000);
});

test('the library has types', () => {
  const check = (code) =>
    run(
      'use.mts',
      code,
      resolve('node_modules/typescript/bin/tsc'),
      '--strict',
      '--noEmit',
      '--module',
      'nodenext',
      '--target',
      'es2022',
    );
  expect(
    check(`${USE}export const headline: string | undefined = inspect(levels).findings[0]?.headline;`),
  ).toBe('');
  expect(check(`${USE}inspect({ url: levels });`)).toContain("'url' does not exist");
});

test('the library works in a bundled page', async () => {
  const { outputFiles } = await build({
    stdin: { contents: `${USE}document.title = levels;`, resolveDir: folder },
    bundle: true,
    format: 'esm',
    write: false,
  });
  const proxy = await startProxy();
  const { browser } = await launchBrowser('chromium', { proxyPort: proxy.port });
  try {
    proxy.serve('http://app.example/', '<title>Waiting</title>');
    const page = await browser.newPage();
    await page.goto('http://app.example/');
    await page.addScriptTag({ content: outputFiles[0].text, type: 'module' });
    await expect.poll(() => page.title(), { timeout: 30_000 }).toBe(LEVELS);
  } finally {
    await browser.close();
    proxy.close();
  }
});

test('JSON with a string of 12 MB, as a browser saves a response, is read', () => {
  writeFileSync(join(folder, 'saved.har'), JSON.stringify({ url: DANGER, text: '/9j9'.repeat(3e6) }));
  expect(whereto(['--file', 'saved.har']).results()).toMatchObject([{ level: 'danger' }]);
});
