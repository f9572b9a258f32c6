import type { Tables } from '../../src/knowledge/tables';
import { resemblesBrand } from '../../src/name/established';
import { readBrandRows } from './brand-table';
import { compileBrands } from './compile-brands';
import type { Data } from './data';
import { examplesOf } from './examples';
import { buildFilter } from './fuse-filter';
import { learnBrands, type Learnt } from './learn-brands';
import { servicesOf } from './services';
import { siteListsOf } from './sites';
import { buildList } from './sorted-list';
import { createFitter } from './weights';
import { words } from './words';

export interface Trainer {
  readonly learnt: Learnt;
  /** The same data and seed give the same tables, to the byte. */
  readonly fit: (seed?: number) => Tables;
}

/** The score of a page builds on the other tables and is fitted afterwards, so until then it is `pages`. */
export function createTrainer(data: Data, pages: Tables['pages']): Trainer {
  const rows = readBrandRows();
  const services = servicesOf(data, rows);
  const { established, popular } = siteListsOf(data, services);
  const learnt = learnBrands(data, rows, services, established);
  const filters = {
    established: buildFilter(established, Uint8Array),
    popular: buildFilter(popular, Uint16Array),
    words: buildFilter(words(), Uint16Array),
  };
  const month = data.reports.reduce((newest, report) => (report.month > newest ? report.month : newest), '');
  const known = { ...filters, ...compileBrands(rows, learnt, filters), services, month, namesakes: '' };
  const namesakes = buildList([...established].flatMap((id) => (resemblesBrand(id, known) ? [[id]] : [])));
  const tables = { ...known, namesakes };
  const fit = createFitter(examplesOf(data, tables, established), tables);
  return { learnt, fit: (seed = 1) => ({ ...tables, weights: fit(seed), pages }) };
}
