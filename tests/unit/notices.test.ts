import { build } from 'esbuild';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { licenceTextsIn } from '../../scripts/licences';
import { thirdPartyNotices } from '../../scripts/notices';

const sections = thirdPartyNotices().split(/\n\n={78}\n\n/);
/** Each text by its heading, such as `preact 11.3.0`. */
const credits = new Map(
  sections.flatMap((section) => {
    const [, heading, text] = /^(.+?) \(.+\)(?:\n\n([^]*))?$/.exec(section.trim()) ?? [];
    return heading ? [[heading, text ?? '']] : [];
  }),
);

/** The words in which the MIT, ISC, BSD, Mozilla, Apache and CC0 licences, and SCOWL's and Unicode's, make their grant. */
const GRANT =
  /Permission is hereby granted|Permission to use, copy|Redistribution and use in source|hereby grants (?:to )?You|irrevocably and unconditionally waives/;

test('every credited package has the text of its licence, with no blank left in it', () => {
  expect(credits.size).toBeGreaterThan(40);
  for (const [heading, text] of credits) {
    expect(text.replace(/\s+/g, ' '), heading).toMatch(GRANT);
    expect(text, heading).not.toMatch(/<year>|Copyright \(c\) *$/m);
  }
  expect(credits.get("Unicode's data")).toContain('Unicode, Inc.');
});

test('every package whose code the entry points take in is credited, in that version', async () => {
  const { metafile } = await build({
    entryPoints: [
      'entrypoints/**/*.ts',
      'entrypoints/**/*.tsx',
      'src/**/*-thread.ts',
      'src/command/pictures.ts',
      'src/command/settings.ts',
    ],
    outdir: 'unwritten',
    write: false,
    bundle: true,
    metafile: true,
    format: 'esm',
    external: ['node:*', 'util', 'stream', 'zlib', 'assert', 'buffer', '*.css', '*?inline', '*?raw'],
  });
  const bundled = Object.values(metafile.outputs)
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([path]) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  const headings = [...new Set(bundled)].map((folder) => {
    const { name, version } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
    return `${name} ${version}`;
  });
  for (const name of ['tldts-core', 'preact', 'entities'])
    expect(headings.map((heading) => heading.split(' ')[0])).toContain(name);
  expect(headings.filter((heading) => !credits.has(heading))).toEqual([]);
});

function packageWithoutLicenceFile(manifest) {
  const folder = mkdtempSync(join(tmpdir(), 'whereto-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ name: 'bare', ...manifest }));
  writeFileSync(join(folder, 'NOTICE.md'), 'A notice is no licence.');
  return folder;
}

test('an MIT package that ships no licence gets the standard text in the name of its author', () => {
  const folder = packageWithoutLicenceFile({ license: 'MIT', author: 'Jo Doe <jo@mail.example>' });
  expect(licenceTextsIn(folder)).toEqual([
    expect.stringContaining('Copyright (c) Jo Doe\n\nPermission is hereby granted'),
    'A notice is no licence.',
  ]);
});

test.each([{ license: 'MIT' }, { license: 'Apache-2.0', author: 'Jo Doe' }])(
  'the build stops at a package that ships no licence and says only %j',
  (manifest) => {
    expect(() => licenceTextsIn(packageWithoutLicenceFile(manifest))).toThrow('bare ships no licence text');
  },
);
