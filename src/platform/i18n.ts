import { createI18n } from '@wxt-dev/i18n';
import type { GeneratedI18nStructure } from '#i18n';

/** Browsers allow no hyphen in a key, so the locale file has underscores where the code's ids have hyphens. */
type Hyphenated<Key> = Key extends `${infer Head}_${infer Tail}` ? `${Head}-${Hyphenated<Tail>}` : Key;

export type MessageKey = Hyphenated<keyof GeneratedI18nStructure>;
export type Values = Readonly<Record<string, string | number>>;

const i18n = createI18n();

/** For keys that are put together from a finding. A `count` chooses the plural form. */
export function translate(key: string, values: Values = {}): string {
  const name = key.replaceAll('-', '_');
  const { count } = values;
  return typeof count === 'number'
    ? i18n.t(name, count, { ...values, count: count.toLocaleString() })
    : i18n.t(name, values);
}

export const t: (key: MessageKey, values?: Values) => string = translate;
