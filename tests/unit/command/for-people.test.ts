import { expect, test } from 'vitest';
import { loadLocale } from '../../../scripts/locale';
import { forPeople } from '../../../src/command/for-people';
import { createJudge } from '../../../src/verdict/judge';
import { read } from '../input/reader';
import { mail, part } from '../input/samples';
import { tables } from '../tables';

const view = forPeople(await loadLocale('en'), false);

test("a person gets the URL's parts without its password, and a line for each warning", () => {
  const link = { href: 'https://jo:hunter2@paypa1.com/a?b=1' };
  const [text] = view.link(link, createJudge(tables)(link));
  expect(text).toMatch(
    /^Danger .*\n {2}Scheme +https\n {2}User name +jo\n {2}Password +\*{7}\n {2}Host +paypa1\.com\n/,
  );
  expect(text).toMatch(/^ {2}Danger: This is not PayPal/m);
});

test("French keeps its own spaces, which a stranger's text would have as escapes", async () => {
  const link = { href: 'https://netlfix.com/' };
  const [text] = forPeople(await loadLocale('fr'), false).link(link, createJudge(tables)(link));
  expect(text).toContain('«\u00a0netlfix\u00a0»');
});

test("a mail has a heading, and a stranger's control characters stay text", async () => {
  const source = mail(
    [part('text/html', '<a href="https://a.example/\x1b[2J">Go\x1b[2J</a>')],
    'From: "Jo\x1b[2J" <jo@b.example>',
  );
  const contents = await read(source.replace('invoice', '\x1b]0;x'), 'a.eml');
  const lines = [...view.file(contents.links, contents)];
  expect(lines[0]).toMatch(/^a\.eml · Mail 1 · Your ‹U\+001B›/);
  expect(lines.join('')).not.toContain('\x1b');
});
