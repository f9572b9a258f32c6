import { parseMessagesFile } from '@wxt-dev/i18n/build';
import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';

/** Each message by its key. One with plurals has its forms by count, and any other only the form `n`. */
async function read(locale) {
  const messages = await parseMessagesFile(`assets/locales/${locale}.yml`);
  return new Map(messages.map(({ key, message, plurals }) => [key.join('.'), plurals ?? { n: message }]));
}

const placeholdersIn = (text) => [...new Set(text.match(/\{[^}]*\}|\$/g))].sort();
const english = await read('en');
const LOCALES = readdirSync('assets/locales').map((name) => name.replace('.yml', ''));
const LONGEST_SUMMARY = 132;

describe.each(LOCALES)('%s', async (locale) => {
  const messages = await read(locale);
  const language = locale.replace('_', '-');

  test('has the keys of the English file, and no others', () => {
    expect([...messages.keys()].sort()).toEqual([...english.keys()].sort());
  });

  test('has the placeholders of the English message in each of its forms', () => {
    for (const [key, forms] of messages) {
      for (const [count, text] of Object.entries(forms)) {
        // The form for one count may spell that number out.
        const found = placeholdersIn(count === 'n' ? text : `${text} {count}`);
        expect(found, `${key} (${count})`).toEqual(placeholdersIn(english.get(key)?.n ?? ''));
        expect(text.trim(), key).not.toMatch(/^$| \| /);
      }
    }
  });

  test('has a form for each count that its language treats as singular', () => {
    const rules = new Intl.PluralRules(language);
    const counts = [...['0', '1'].filter((count) => rules.select(Number(count)) === 'one'), 'n'];
    for (const [key, forms] of english)
      if ('1' in forms) expect(Object.keys(messages.get(key) ?? {}), key).toEqual(counts);
  });

  test('names its language, and has a summary that the stores take', () => {
    expect(messages.get('language').n).toBe(language);
    expect(messages.get('summary').n.length).toBeLessThanOrEqual(LONGEST_SUMMARY);
  });

  test.skipIf(locale === 'en')('leaves no sentence in English', () => {
    const same = [...messages].filter(
      ([key, { n }]) => n === english.get(key)?.n && /(?: [a-z]+){3}/.test(n),
    );
    expect(same.map(([key]) => key)).toEqual([]);
  });
});
