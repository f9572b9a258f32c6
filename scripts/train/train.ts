import type { Tables } from '../../src/knowledge/tables';
import type { Data } from './data';
import { examplesOf } from './examples';
import { buildFilter } from './fuse-filter';
import { servicesOf } from './services';
import { siteListsOf } from './sites';
import { fitWeights } from './weights';
import { words } from './words';

/** The same data gives the same tables, to the byte. */
export function train(data: Data): Tables {
  const services = servicesOf(data);
  const { established, popular, members } = siteListsOf(data, services);
  const tables = {
    established: buildFilter(established, Uint8Array),
    popular: buildFilter(popular, Uint16Array),
    words: buildFilter(words(), Uint16Array),
    services,
    members,
  };
  return { ...tables, weights: fitWeights(examplesOf(data, services, established), tables) };
}
