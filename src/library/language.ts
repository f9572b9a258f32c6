import type { Translate } from '../verdict/sentences';

/** A locale file, as browsers take it. */
export type Messages = Readonly<Record<string, { readonly message: string } | undefined>>;

/** The name of the locale file for a language such as `pt-PT`, among some names. */
export function localeFor(language: string, locales: readonly string[]): string {
  return locales.find((locale) => locale.slice(0, 2) === language.split('-', 1).join('')) ?? 'en';
}

/** Translates where there is no browser to do it. A missing sentence or value is an error. */
export function translatorOf(messages: Messages): Translate {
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
