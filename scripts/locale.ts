import { generateChromeMessages, parseMessagesFile } from '@wxt-dev/i18n/build';

import type { Translate } from '../src/verdict/sentences';

/** Reads a locale file where there is no browser to do it. A missing sentence or value is an error. */
export async function loadLocale(locale: string): Promise<Translate> {
  const messages = generateChromeMessages(await parseMessagesFile(`assets/locales/${locale}.yml`));
  return (key, values = {}) => {
    const forms = messages[key.replace(/[.-]/g, '_')]?.message.split(' | ');
    const message = forms?.at(values.count === 1 && forms.length > 1 ? -2 : -1);
    if (message === undefined) throw new Error(`The locale file has no ${key}.`);
    return message.replace(/\{(\w+)\}/g, (_, name: string) => {
      if (!(name in values)) throw new Error(`${key} needs a value for ${name}.`);
      return String(values[name]);
    });
  };
}
