import type { Tables } from '../../src/knowledge/tables';
import type { Data } from './data';
import { examplesOf } from './examples';
import { buildFilter } from './fuse-filter';
import { servicesOf } from './services';
import { siteListsOf } from './sites';
import { createFitter } from './weights';
import { words } from './words';

/** Gives a function from a seed to the tables. The same data and seed give the same tables, to the byte. The score of a
 * page builds on them and is fitted afterwards, so until then it is `pages`. */
export function createTrainer(data: Data, pages: Tables['pages']): (seed?: number) => Tables {
  const services = servicesOf(data);
  const { established, popular, members } = siteListsOf(data, services);
  const tables = {
    established: buildFilter(established, Uint8Array),
    popular: buildFilter(popular, Uint16Array),
    words: buildFilter(words(), Uint16Array),
    services,
    members,
  };
  const fit = createFitter(examplesOf(data, services, established), tables);
  return (seed = 1) => ({ ...tables, weights: fit(seed), pages });
}
