import { expect, it } from 'vitest';
import { createJudge } from '../../../src/verdict/judge';
import { statusOf } from '../../../src/verdict/verdict';
import { tables } from '../tables';

const posing = (href) => ({ href, text: 'https://www.paypal.com/signin' });
const statusWith = (entry, href) => statusOf(createJudge(tables, { trustedSites: [entry] })(posing(href)));

it.each([
  [
    'https://sites.google.com/view/club/home',
    'sites.google.com/view/club',
    'https://sites.google.com/view/club2/home',
  ],
  ['https://s3.amazonaws.com/club/a.html', 's3.amazonaws.com/club', 'https://s3.amazonaws.com/other/a.html'],
  ['https://telegra.ph/club', 'telegra.ph/club', 'https://telegra.ph/other'],
  ['https://gist.github.com/club/1', 'gist.github.com/club', 'https://gist.github.com/other/1'],
  ['https://bit.ly/club', 'bit.ly/club', 'https://bit.ly/club2'],
  [
    'https://www.dropbox.com/s/abc/a.html?token=xyz',
    'www.dropbox.com/s/abc/a.html?token=',
    'https://www.dropbox.com/s/xyz/a.html',
  ],
  ['https://www.club.example/a', 'club.example', 'https://club2.example/'],
])('trusting %s covers %s, and not %s', (href, entry, other) => {
  expect(createJudge(tables)(posing(href)).findings[0].trust).toBe(entry);
  expect(statusWith(entry, href)).toBe('trusted');
  expect(['caution', 'danger']).toContain(statusWith(entry, other));
});

it('keeps in force a whole shared host that is on the list, and names that entry', () => {
  const { silenced } = createJudge(tables, { trustedSites: ['bit.ly'] })(posing('https://bit.ly/club'));
  expect(silenced).toMatchObject([{ trust: 'bit.ly' }]);
});

it('says nothing of trust where there was nothing to silence', () => {
  expect(
    statusOf(createJudge(tables, { trustedSites: ['club.example'] })({ href: 'https://club.example/' })),
  ).toBe('none');
});
