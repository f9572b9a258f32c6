// Plants a false address in each kind of string of files that LibreOffice and a PDF library wrote.
import { PDFDocument, PDFHexString, PDFName, PDFString } from '@cantoo/pdf-lib';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { read } from './reader';

const FALSE = 'https://paypal.com.planted.example/login';
const file = (name) => readFileSync(`tests/unit/input/files/${name}`);
const some = (...choices) => fc.constantFrom(...choices);
const inBase = (base, width) => (character) => character.charCodeAt(0).toString(base).padStart(width, '0');

async function expectFound(content) {
  const { links, unread } = await read(content);
  const isWarned = links.some(
    ({ verdict }) => verdict.level === 'danger' && verdict.site?.id === 'planted.example',
  );
  expect(isWarned || unread.length > 0).toBe(true);
}

test('the files have no unread part that could stand in for a warning', async () => {
  for (const ending of ['pdf', 'docx', 'xlsx', 'pptx', 'odt', 'rtf'])
    expect((await read(file(`invoice.${ending}`))).unread).toEqual([]);
});

test('in a PDF', async () => {
  const writing = some(
    (text) => PDFString.of(text),
    (text) => PDFString.of([...text].map((character) => `\\${inBase(8, 3)(character)}`).join('')),
    (text) => PDFHexString.of([...text].map(inBase(16, 2)).join('')),
    (text) => PDFHexString.fromText(text),
  );
  const holder = some(
    (write) => ({ Subtype: 'Link', A: { S: 'URI', URI: write(FALSE) } }),
    (write) => ({
      Subtype: 'Link',
      A: { S: 'JavaScript', JS: write(`app.launchURL\x20\x28"${FALSE}"\x29`) },
    }),
    (write) => ({ Subtype: 'Widget', FT: 'Btn', A: { S: 'SubmitForm', F: { FS: 'URL', F: write(FALSE) } } }),
    (write) => ({ Subtype: 'Widget', FT: 'Tx', V: write(`Go to ${FALSE} now`) }),
    (write) => ({ Subtype: 'FreeText', Contents: write(`Go to ${FALSE} now`) }),
    (write) => ({ Title: write(FALSE.replace('https://', '')) }),
    (write) => ({ S: 'GoToR', F: write(FALSE) }),
  );
  await fc.assert(
    fc.asyncProperty(
      writing,
      holder,
      fc.tuple(fc.boolean(), fc.boolean(), fc.boolean()),
      async (write, hold, [isPacked, isApart, isOnPage]) => {
        const document = await (isOnPage ? PDFDocument.create() : PDFDocument.load(file('invoice.pdf')));
        const { context, catalog } = document;
        const object = context.register(
          context.obj({
            Rect: [0, 0, 9, 9],
            ...hold((text) => (isApart ? context.register(write(text)) : write(text))),
          }),
        );
        if (isOnPage) document.addPage().node.addAnnot(object);
        else catalog.set(PDFName.of('Outlines'), context.obj({ First: object }));
        await expectFound(await document.save({ useObjectStreams: isPacked }));
      },
    ),
    { seed: 33, numRuns: 120 },
  );
});

test.each(['docx', 'xlsx', 'pptx', 'odt'])('in any attribute or text of any XML in a .%s', async (ending) => {
  const files = unzipSync(file(`invoice.${ending}`));
  const places = Object.entries(files).flatMap(([name, bytes]) =>
    name.endsWith('.xml')
      ? Array.from(strFromU8(bytes).matchAll(/(?<=<[\w:]+)(?=[ />])|(?=<\/)/g), ({ index }) => [name, index])
      : [],
  );
  const writing = some(FALSE, [...FALSE].map((character) => `&#x${inBase(16, 2)(character)};`).join(''));
  await fc.assert(
    fc.asyncProperty(fc.nat(places.length - 1), writing, async (at, written) => {
      const [name, index] = places[at];
      const xml = strFromU8(files[name]);
      const planted = xml.startsWith('</', index) ? ` ${written} ` : ` planted="${written}"`;
      await expectFound(
        zipSync(
          { ...files, [name]: strToU8(xml.slice(0, index) + planted + xml.slice(index)) },
          { level: 0 },
        ),
      );
    }),
    { seed: 33, numRuns: 100 },
  );
});

test('in any group of rich text', async () => {
  const source = file('invoice.rtf').toString('latin1');
  const ends = Array.from(source.matchAll(/\}/g), ({ index }) => index);
  const writing = some(
    (character) => character,
    (character) => `\\'${inBase(16, 2)(character)}`,
    (character) => `\\uc2\\u${character.charCodeAt(0)} ??`,
  );
  await fc.assert(
    fc.asyncProperty(
      some(...ends),
      writing,
      some('_', '{\\*\\template _}', '{\\field{\\*\\fldinst HYPERLINK _}}'),
      (index, write, holder) => {
        const planted = holder.replace('_', ` ${[...FALSE].map(write).join('')} `);
        return expectFound(
          Buffer.from(`${source.slice(0, index)} ${planted}${source.slice(index)}`, 'latin1'),
        );
      },
    ),
    { seed: 33, numRuns: 300 },
  );
});
