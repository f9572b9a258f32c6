import type { Link } from '../../src/url/link';
import type { Judge } from '../../src/verdict/judge';
import { readPackageJson } from '../tables/package-data';
import type { Data } from '../train/data';
import { linesOf } from './corpus';
import { figureOf, type Figure } from './figure';

const sender = (text: string, address: string): Link => ({ href: `mailto:${address}`, text, role: 'sender' });

function writtenSenders(label: 'false' | 'honest'): Link[] {
  return linesOf('scripts/measure/senders.txt').flatMap((line) => {
    const [, kind, name = '', address = ''] = /^(\w+)\t(.+) <(.+)>$/.exec(line) ?? [];
    return kind === label ? sender(name, address) : [];
  });
}

/** The commonest names of each language are the ones that most mail comes from. */
const MOST_NAMES = 3000;

/** Each first name alone, and with two last names. */
function people(): Link[] {
  return ['en', 'de', 'es-es', 'fr', 'pt-br', 'it'].flatMap((language) => {
    const [first = [], last = []] = ['firstnames', 'lastnames'].map((list) =>
      readPackageJson<string[]>(`@zxcvbn-ts/language-${language}/src/${list}.json`)
        .slice(0, MOST_NAMES)
        .map((name) => name.charAt(0).toUpperCase() + name.slice(1)),
    );
    return first
      .flatMap((name, at) => [name, ...[at, 7 * at + 1].map((nth) => `${name} ${last[nth % last.length]}`)])
      .map((name) => sender(name, 'someone@gmail.com'));
  });
}

export function senderFigures(senders: Data['senders'], judge: Judge): Figure[] {
  const own = senders.flatMap(([name, domains]) => domains.map((domain) => sender(name, `news@${domain}`)));
  const posing = senders.map(([name]) => sender(name, 'a8841@quiet-harbour.example'));
  return [
    figureOf("Listed mail domains, under their brand's name", own, judge, { most: 2 }),
    figureOf("Often imitated senders' names at a stranger's address", posing, judge),
    figureOf("People's names at a free mail address", people(), judge, { most: 0.2 }),
    figureOf('Written senders that pose as a brand', writtenSenders('false'), judge),
    { ...figureOf('Written honest senders', writtenSenders('honest'), judge), isHonest: true },
  ];
}
