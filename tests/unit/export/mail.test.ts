import { describe, expect, test } from 'vitest';
import { loadLocale } from '../../../scripts/locale';
import { reportMail } from '../../../src/export/mail';
import { recordsOf } from '../../../src/export/safe-records';
import { createJudge } from '../../../src/verdict/judge';
import { tables } from '../tables';

const judge = createJudge(tables);
const DANGER = 'https://paypal.com.account-check.example/signin';
const DEFANGED = 'hxxps[://]paypal[.]com[.]account-check[.]example/signin';

describe.each(['en', 'ja'])('a mail in %s', async (locale) => {
  const say = await loadLocale(locale);

  function mailOn(links, to = 'it@quillfeather.example') {
    const records = recordsOf(
      links.map((link) => ({ link, verdict: judge(link) })),
      say,
      'masked',
    );
    const href = reportMail(to, { records, total: records.length, tab: '' }, say);
    expect(href.length).toBeLessThanOrEqual(2000);
    const { pathname, searchParams } = new URL(href);
    expect([...searchParams.keys()]).toEqual(['subject', 'body']);
    return { to: pathname, ...Object.fromEntries(searchParams) };
  }

  test("takes no field from a stranger's text, and keeps a plus in its address", () => {
    const { to, subject, body } = mailOn(
      [{ href: DANGER, text: 'a&bcc=b\r\nc\ud800' }],
      'it+phish@quillfeather.example',
    );
    expect(decodeURIComponent(to)).toBe('it+phish@quillfeather.example');
    expect(subject).toContain('account-check[.]example');
    expect(body).toContain('a&bcc=b');
    expect(body).not.toMatch(/^c|[^\r]\n/m);
  });

  test('keeps a long address whole, at the cost of the sentences and the later links', () => {
    const path = 'x'.repeat(locale === 'en' ? 1500 : 1150);
    const { body } = mailOn([{ href: `${DANGER}/${path}` }, { href: `https://faceboook.example/${path}` }]);
    expect(body).toContain(`${DEFANGED}/${path}\r\n`);
    expect(body).toContain('- embedded-domain');
    expect(body).toContain(say('report.shortened', { kept: 1, total: 2 }));
    expect(body).not.toContain('faceboook');
  });

  test('keeps the links after a long one', () => {
    const { body } = mailOn(
      [DANGER, `https://faceboook.example/${'x'.repeat(2000)}`, 'https://paypa1.com/'].map((href) => ({
        href,
      })),
    );
    expect(body).toContain(say('report.shortened', { kept: 3, total: 3 }));
    expect(body).toContain('hxxps[://]paypa1[.]com/');
  });

  test('still names the site of a link that is padded past any limit', () => {
    const { body } = mailOn([
      { href: `https://${'x'.repeat(50_000)}@account-check.example/`, text: '長'.repeat(2000) },
    ]);
    expect(body).toContain(
      `${say('punctuation.labelled', { label: say('report.site'), text: 'account-check[.]example' })}`,
    );
    expect(body).toContain('…');
  });
});
