// The library's engine. Its data is part of the module, so that any bundler takes it along with no setting.
import index from '../../assets/tables/tables.json';
import { once } from '../../src/knowledge/once';
import { tablesIn } from '../../src/knowledge/tables';
import { inspectorWith, judgeWith } from '../../src/library/inspector';
import { translatorOf, type Messages } from '../../src/library/language';
import type { Inspector, Settings } from '../../src/library/types';
import { bytesInBase64 } from '../../src/url/base64';

/** build.ts fills these in. */
declare const TABLES_IN_BASE64: string;
declare const ENGLISH_IN_JSON: string;

const tables = once(() => tablesIn(index, bytesInBase64(TABLES_IN_BASE64).buffer));

export function inspectorFor(settings: Settings): Inspector {
  const translate = translatorOf(JSON.parse(ENGLISH_IN_JSON) as Messages);
  return inspectorWith(judgeWith(settings, tables(), translate), translate);
}
