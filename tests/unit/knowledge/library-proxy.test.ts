import { expect, it } from 'vitest';
import { buildFilter } from '../../../scripts/train/fuse-filter';
import { createJudge } from '../../../src/verdict/judge';
import { tables } from '../tables';

// None of these is under a suffix for schools, which would exempt it anyway.
const ESTABLISHED = ['uni-musterstadt.de', 'uexemple.ca', 'oclc.org', 'musterladen.de'];
const judge = createJudge({ ...tables, established: buildFilter(new Set(ESTABLISHED), Uint16Array) });

/** For a brand's domain in front of the proxy, and for text that names the publisher in front of it. */
const levelsAt = (proxy) => [
  judge({ href: `https://www.paypal.com.${proxy}/` }).level,
  judge({ href: `https://www-nature-com.${proxy}/articles`, text: 'nature.com/articles' }).level,
];

it.each(['ezproxy.uni-musterstadt.de', 'proxy.library.uexemple.ca', 'musterstadt.idm.oclc.org'])(
  "leaves a publisher's host alone in front of the library proxy %s",
  (proxy) => expect(levelsAt(proxy)).toEqual(['none', 'none']),
);

it.each([
  ["a university's other host", 'www.uni-musterstadt.de'],
  ["a university's host that only mentions a proxy", 'noproxy.uni-musterstadt.de'],
  ['the proxy of a site that is no university', 'ezproxy.musterladen.de'],
])('makes no exception for %s', (_, host) => expect(levelsAt(host)).toEqual(['caution', 'caution']));

it.each(['ezproxy.uni-nirgendwo.de', 'proxy.updateaccount.de'])(
  "makes no exception for %s, a little-known site that is only named like a university's proxy",
  (host) => expect(levelsAt(host)).toEqual(['danger', 'caution']),
);
