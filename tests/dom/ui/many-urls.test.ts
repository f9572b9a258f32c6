import { describe, expect, test } from 'vitest';
import { clickButton, DANGER, expectText, fill, textsOf, useInspector } from './harness';

useInspector();
const sites = () => textsOf('.many tbody .site-cell');

describe('many URLs', () => {
  const LIST = `\ufeffLinks from ticket 7\r\n\r\nhttps://zebra.example/\r\n${DANGER}\r\nnot a link\r\nhxxp://apes[.]example/\r\n`;

  test('become a table that sorts and filters, with no row for a line of words', async () => {
    await fill('#subject', LIST);
    await expectText('#summary').toBe('3 links, 1 warning');
    expect(sites()[0]).toBe('account-check.example');
    await clickButton('Site');
    await expect.poll(() => sites()).toEqual(['account-check.example', 'apes.example', 'zebra.example']);
    await clickButton('Site');
    await fill('input[type=search]', 'https:');
    await expect.poll(() => sites()).toEqual(['zebra.example', 'account-check.example']);
    await clickButton(DANGER);
    await expectText('.findings').toContain('This is not PayPal. It may be a scam.');
  });

  test('are what a lone form gives too, since its markup is no address to tidy', async () => {
    await fill(
      '#subject',
      `<form method="post" action="${DANGER}"><input type="password"><button type="button" formaction="https://a.example/"></button></form>`,
    );
    await expect.poll(sites).toEqual(['account-check.example']);
    expect(textsOf('.changes')).toEqual([]);
  });

  test('are taken by the ten thousand, and refused past the limit, which is named', async () => {
    const lines = (count) => Array.from({ length: count }, (_, at) => `https://example.com/${at}`).join('\n');
    await fill('#subject', lines(50_000));
    await expectText('#summary').toBe('50,000 links, 0 warnings');
    await clickButton('Show more');
    await expectText('.many tbody tr:last-child').toContain('https://example.com/399');
    await fill('input[type=search]', '/49999');
    await expectText('.many tbody tr:last-child').toContain('https://example.com/49999');
    await fill('#subject', '<a href=x></a>'.repeat(200_001));
    await expectText('[role=alert]').toContain('more than 200,000 links');
  });
});
