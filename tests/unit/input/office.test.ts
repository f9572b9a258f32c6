import { describe, expect, test } from 'vitest';
import { FALSE, unreadIn, warningsIn, zip } from './documents';
import { compoundFile } from './outlook-sample';
import { read } from './reader';

describe('an Office file', () => {
  const office = (files) =>
    zip({ '[Content_Types].xml': '<Types/>', '_rels/.rels': '<Relationships/>', ...files });

  test('gives a template that it fetches, and names its macros', async () => {
    const content = office({
      'word/settings.xml': '<w:settings><w:attachedTemplate r:id="a"/></w:settings>',
      'word/_rels/settings.xml.rels': `<Relationships><Relationship Id="a" Target="${FALSE}" TargetMode="External"/></Relationships>`,
      'word/vbaProject.bin': 'x',
    });
    expect([await warningsIn(content), await unreadIn(content)]).toEqual([
      [`${FALSE} lookalike-letters`],
      ['macros'],
    ]);
  });

  const BUTTON = '<w:p><w:r><w:t>chase.com</w:t></w:r></w:p>';
  test.each([
    `<v:roundrect href="https://evil.example/"><v:textbox>${BUTTON}</v:textbox></v:roundrect>`,
    `<wp:anchor><wp:docPr><a:hlinkClick r:id="a"/></wp:docPr><wps:txbx>${BUTTON}</wps:txbx></wp:anchor>`,
    `<draw:custom-shape><office:event-listeners><presentation:event-listener xlink:href="https://evil.example/"/></office:event-listeners>${BUTTON}</draw:custom-shape>`,
    `<p:sp><p:nvSpPr><p:cNvPr><a:hlinkClick r:id="a"/></p:cNvPr></p:nvSpPr>${BUTTON}</p:sp>`,
  ])('gives the text of a shape that is a link: %s', async (shape) => {
    const { links } = await read(
      office({
        'word/document.xml': `<w:body>${shape}<w:p><w:t>Next</w:t></w:p></w:body>`,
        'word/_rels/document.xml.rels':
          '<Relationship Id="a" Target="https://evil.example/" TargetMode="External"/>',
      }),
    );
    expect(links[0].link).toEqual({ href: 'https://evil.example/', text: 'chase.com' });
  });

  test('parts a footnote from the address in front of it', async () =>
    expect(
      await warningsIn(
        office({
          'content.xml':
            '<text:p>https://www.paypal.com<text:note><text:p>Fees</text:p></text:note></text:p>',
        }),
      ),
    ).toEqual([]));

  test("names a DDE field, and ends a cell's address at an escaped line break", async () => {
    const content = office({
      'word/document.xml': '<w:fldSimple w:instr="DDEAUTO cmd.exe /k"/>',
      'xl/worksheets/sheet1.xml': `<c r="A1" t="inlineStr"><is><t>${FALSE}_x000D_Thanks</t></is></c>`,
    });
    expect([await warningsIn(content), await unreadIn(content)]).toEqual([
      [`${FALSE} lookalike-letters`],
      ['macros'],
    ]);
  });

  test('joins an address that is spread over runs, and reads a formula', async () => {
    const content = office({
      'word/document.xml':
        '<w:p><w:r><w:t>See https://pay</w:t></w:r><w:r><w:t>pa1.com/login</w:t></w:r></w:p>',
      'xl/worksheets/sheet1.xml':
        '<c r="A7" t="str"><f>HYPERLINK("https://ev"&amp;"il.example/","chase.com")</f><v>chase.com</v></c>',
    });
    expect(await warningsIn(content)).toEqual([
      'https://evil.example/ text-mismatch',
      `${FALSE} lookalike-letters`,
    ]);
  });

  test.each([
    ['xl/worksheets/sheet1.xml', '<c r="B1" t="str"><f>HYPERLINK("https://"&amp;A1,"Open")</f></c>'],
    ['content.xml', `<table:table-cell table:formula='of:=HYPERLINK("https://"&amp;[.A1];"Open")'/>`],
  ])('names a link that a formula in %s computes as not read', async (name, xml) =>
    expect(await unreadIn(office({ [name]: xml }))).toEqual(['scripts']),
  );

  test.each([
    ['WordDocument', 'old-office'],
    ['EncryptedPackage', 'encrypted'],
  ])('with the stream %s is refused as %s', async (name, refused) =>
    expect(await read(compoundFile([[name, Buffer.from('x')]]))).toEqual({ refused }),
  );
});
