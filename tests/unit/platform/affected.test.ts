import { expect, test } from 'vitest';
import { affectedBy } from '../../../src/platform/affected';
import { DEFAULT_SETTINGS } from '../../../src/platform/settings';

const A = ['a.example'];
const B = ['b.example'];
const LEARNS = { learnFromHistory: true };

test.each([
  ['answering the offer of history affects nothing', {}, { historyOffered: true }, {}],
  ['the card affects no verdict', {}, { hoverCard: 'all' }, { surfaces: true }],
  ['the guard affects no verdict', {}, { clickGuard: false }, { surfaces: true }],
  ['a stricter guard affects no verdict', {}, { guardCautions: true }, { surfaces: true }],
  ['a pause affects its own sites', { pausedSites: A }, { pausedSites: B }, { pauses: [...A, ...B] }],
  ['trusting a site affects the links that warn', {}, { trustedSites: A }, { links: 'warned' }],
  ['trusting a link affects the links that warn', {}, { trustedLinks: ['bit.ly/a'] }, { links: 'warned' }],
  ['withdrawing trust affects every link', { trustedSites: A }, { trustedSites: B }, { links: 'all' }],
  ['a protected site affects every link', {}, { protectedSites: A }, { links: 'all' }],
  ['opting in has history read', {}, LEARNS, { learning: true }],
  [
    'a protected site affects what is learnt',
    LEARNS,
    { ...LEARNS, protectedSites: A },
    { links: 'all', learning: true },
  ],
  ['trust does not affect what is learnt', LEARNS, { ...LEARNS, trustedSites: A }, { links: 'warned' }],
])('%s', (_, before, after, affected) => {
  expect(affectedBy({ ...DEFAULT_SETTINGS, ...before }, { ...DEFAULT_SETTINGS, ...after })).toEqual({
    links: 'none',
    pauses: [],
    surfaces: false,
    learning: false,
    ...affected,
  });
});
