import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Link } from '../../src/url/link';
import { readLinks } from '../measure/corpus';
import { linkTo } from '../measure/figure';
import { brandHosts } from '../train/listed-sites';
import { englishWords } from '../train/words';

export interface Inputs {
  readonly links: readonly Link[];
  /** Each on a host of its own, some established and some little-known. */
  readonly hosts: readonly Link[];
  readonly article: string;
}

const WORDS = [...englishWords(35)];
const word = (seed: number): string => WORDS[(seed * 7919) % WORDS.length] ?? '';

/** Like an article's links: one in five leaves the site, for one of 300 little-known ones. */
function madeUpLink(at: number): Link {
  const href =
    at % 5 > 0 ? `/wiki/${word(at)}_${at}.v2` : `https://www.${word(at % 1500)}.example/${word(at)}?id=${at}`;
  return { href, text: `${word(at + 1)} ${word(at + 2)}`, page: 'https://www.example.org/wiki/Article' };
}

export function pageOfLinks(count: number): string {
  const paragraphs = Array.from({ length: count }, (_, at) => madeUpLink(at)).map(
    ({ href, text }, at) => `<p>${word(at + 3)} ${word(at + 4)} <a href="${href}">${text}</a></p>`,
  );
  return `<!doctype html><meta charset="utf-8"><title>Links</title><main>${paragraphs.join('')}</main>`;
}

const HOSTS = 30_000;

/** Real links, hosts and an article from a folder laid out as for `npm run measure`, or made-up ones without it. */
export function loadInputs(folder: string | undefined): Inputs {
  if (folder === undefined) {
    return {
      links: Array.from({ length: HOSTS }, (_, at) => madeUpLink(at)),
      hosts: [
        ...Array.from({ length: HOSTS }, (_, at) => linkTo(`www.${word(at)}${word(at + HOSTS + 1)}.com`)),
        ...brandHosts().map(({ hostname }) => linkTo(hostname)),
      ],
      article: pageOfLinks(3000),
    };
  }
  return {
    links: readLinks(join(folder, 'corpus/ordinary-links.jsonl')),
    hosts: readLinks(join(folder, 'corpus/ordinary-tail.txt')),
    article: readFileSync(join(folder, 'corpus/pages/wikipedia-2.html'), 'utf8'),
  };
}
