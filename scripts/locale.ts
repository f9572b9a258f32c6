import { generateChromeMessages, parseMessagesFile } from '@wxt-dev/i18n/build';
import { readdirSync } from 'node:fs';
import { translatorOf, type Messages } from '../src/library/language';
import type { Translate } from '../src/verdict/sentences';

export const LOCALES = readdirSync('assets/locales').map((name) => name.replace('.yml', ''));

export async function messagesOf(locale: string): Promise<Messages> {
  return generateChromeMessages(await parseMessagesFile(`assets/locales/${locale}.yml`));
}

export const loadLocale = async (locale: string): Promise<Translate> =>
  translatorOf(await messagesOf(locale));
