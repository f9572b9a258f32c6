import { loadLocale } from '../../../scripts/locale';
import { formatRecords } from '../../../src/export/formats';
import { indicatorsOf } from '../../../src/export/indicators';
import { recordsOf } from '../../../src/export/safe-records';
import { part } from '../input/samples';
import { tables } from '../tables';

export const english = await loadLocale('en');
export const exported = ({ links, unread }, format, detail) =>
  formatRecords(recordsOf([...links, ...unread], english, detail), format, english).replace(/[[\]]/g, '');
export const indicators = ({ links }) => indicatorsOf(links, false, tables).replace(/[[\]]/g, '');
export const text = (content) => part('text/plain', content);
