import { describe, expect, test } from 'vitest';
import { createJudge } from '../../../src/verdict/judge';
import { statusOf } from '../../../src/verdict/verdict';
import { tables } from '../tables';
import { A, B, hrefsOf, linksOf } from './reader';

const judge = createJudge(tables);

describe('prose', () => {
  test.each([
    [`See ${A}, or (${B}).`, [A, B]],
    ['Look at https://a.example/wiki/Mole_(animal)!', ['https://a.example/wiki/Mole_(animal)']],
    ['fetch(\'https://a.example/it\');go("https://b.example/")', ['https://a.example/it', B]],
    ['{"url":"https:\\/\\/a.example\\/x"}', ['https://a.example/x']],
    [
      '詳しくはhttps://a.example/xをご覧ください。https://b.example/wiki/東京、以上',
      ['https://a.example/x', 'https://b.example/wiki/東京'],
    ],
    ['Is paypa1.com ours? See readme.md, app.js, v1.2.3.4, 10.50 and jo@corp.example', ['paypa1.com']],
    ['Set 255.255.255.0 as in 4.2.1.3, and remove Microsoft.Xbox.App', []],
    ['Block 203.0.113.7 and bad[.]md today', ['203.0.113.7', 'bad.md']],
    [
      'Got http://0xCB007107/ and https://paypal.com_x.evil.example/a too',
      ['http://0xCB007107/', 'https://paypal.com_x.evil.example/a'],
    ],
    [
      'hxxp[s]://a[.example/ hxxxs://b\\.example/ and URL:hXXps[://]c(.)example',
      ['https://a.example/', B, 'https://c.example'],
    ],
  ])('%s', async (text, hrefs) => expect(await hrefsOf(text)).toEqual(hrefs));

  test.each([
    [`Thanks. Sign in to PayPal<${B}> now`, 'Sign in to PayPal'],
    [`Go to https://paypal.com/<${B}>`, 'https://paypal.com/'],
    [`Hi [Verify|${B}]`, 'Verify'],
    [`<${B}|paypal.com>`, 'paypal.com'],
    [`Hi [Verify](${B}).`, 'Verify'],
    [`Hi [url=${B}]Verify[/url]`, 'Verify'],
  ])('%s gives the target with its text', async (input, text) =>
    expect(await linksOf(input)).toEqual([{ href: B, text }]),
  );

  test.each([
    'hxxps://urldefense[.]proofpoint[.]com/v2/url?u=hxxps-3A__paypa1.com_a&d=x',
    'hxxps://eur01.safelinks.protection.outlook[.]com/?url=hxxps%3A%2F%2Fwww.google.com%2Furl%3Fq%3Dhxxps%253A%252F%252Fpaypa1%255B.%255Dcom',
  ])('%s is refanged inside its wrappers', async (text) => {
    expect(judge((await linksOf(text))[0]).site.id).toBe('paypa1.com');
  });

  test('an unknown scheme is not checked', async () => {
    expect(statusOf(judge((await linksOf('Open meow://paypa1.com/a now'))[0]))).toBe('unchecked');
  });
});

test.each([
  ['addresses with no space between them', 'a[.]example/x,b[.]example/y', ['a.example/x', 'b.example/y']],
  [
    'a list in a script',
    "$u='http://a.example/x/@http://b.example/y/'.Split('@')",
    ['http://a.example/x/', 'http://b.example/y/'],
  ],
  [
    'blocklists',
    '.a.example\n||b.example^\n0.0.0.0 c.zip\nsee //d.example/x',
    ['a.example', 'b.example', 'c.zip', 'd.example/x'],
  ],
  [
    'emphasis in chat',
    '_https://a.example_ ~~https://b.example~~ **https://c.example/x**',
    ['https://a.example', 'https://b.example', 'https://c.example/x'],
  ],
  [
    'bars of a ragged log',
    'a|https://a.example/x|200|1ms\nSee ||https://b.example/y||',
    ['https://a.example/x', 'https://b.example/y'],
  ],
  ['escapes in a quoted string', 'msg="got https://a.example/x\\nretrying"', ['https://a.example/x']],
  ['a network share', 'Runs \\\\b.example@SSL\\x\\a.dll', ['b.example']],
  ['a coloured log', `Got \x1b[31m${B}a\x1b[0m today`, [`${B}a`]],
  ["a spreadsheet's formula", `=HYPERLINK("${B}","paypal.com")`, [B]],
])('nothing is lost or made up in %s', async (_, input, hrefs) =>
  expect(await hrefsOf(input)).toEqual(hrefs),
);
