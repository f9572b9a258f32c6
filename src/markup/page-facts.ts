import { fitText, MOST_PAGE_LINKS } from '../url/limits';
import type { PageFacts } from '../url/link';
import { hrefOf } from './link';
import { logoIn } from './logo';
import { isTextField, isWithin, linesIn, outlineOf, textIn, type Outline, type Seen } from './outline';
import { isDotted, kindOf } from './secret-field';
import { surroundingsIn } from './surroundings';
import type { PageTree } from './tree';

/** A page, live or saved. */
export interface PageSource<Element> {
  readonly address: string;
  readonly base: string;
  readonly title: string;
  /** What it tells search engines. */
  readonly robots: string;
  readonly body: Element | null;
}

/** Longer text is not treated as a heading or a copyright line. */
const LONGEST_LINE = 200;
/** This much of a page is what a person takes in before they act on it. */
const OPENING = 1000;
/** A page's secret fields are among its first. */
const MOST_FIELDS = 30;
const COPYRIGHT = /©|\bcopyright\b|\(c\) ?\d{4}/i;

function headingIn<Element>(
  tree: PageTree<Element>,
  { elements, text }: Outline<Element>,
): Seen<Element> | undefined {
  const first = (test: (seen: Seen<Element>) => boolean): Seen<Element> | undefined =>
    elements.find(
      (seen) =>
        test(seen) &&
        /\S/.test(text.slice(seen.start, seen.end)) &&
        !isWithin(seen, ({ name }) => /^(?:footer|aside|nav)$/.test(name)),
    );
  return (
    first(({ name }) => name === 'h1') ??
    first(({ name, element }) => /^h[23]$/.test(name) || tree.attribute(element, 'role') === 'heading') ??
    first(({ element }) => /title|heading|headline/i.test(tree.attribute(element, 'class') ?? ''))
  );
}

const withoutIndex = (url: URL | null): string | null =>
  url && url.origin + url.pathname.replace(/\/index\.\w+$/, '/') + url.search;

/** The host that an address leads to. It is empty for one that only stays where it is, as a copy's dead links do. */
function hostAt(href: string, base: string, here: string | null): string | undefined {
  const url = URL.parse(href, base);
  if (!url || url.protocol === 'javascript:') return '';
  if (!url.protocol.startsWith('http')) return undefined;
  const isSame = withoutIndex(url) === here && /^(?:#!)?$/.test(url.hash);
  return isSame || url.href.endsWith('#') ? '' : url.hostname;
}

/** Reads a page. The extension, the command and the training of the page's score all read pages with this. */
export function factsOf<Element>(tree: PageTree<Element>, page: PageSource<Element>): PageFacts {
  const outline = outlineOf(tree, page.body ? tree.childrenOf(page.body) : []);
  const lines = linesIn(outline);
  const fields = outline.elements.filter(({ element }) => isTextField(tree, element)).slice(0, MOST_FIELDS);
  const around = surroundingsIn(tree);
  const secrets = fields.map(({ element }) => kindOf(tree, element, around));
  const heading = headingIn(tree, outline);
  const copyright = lines.findLast((line) => COPYRIGHT.test(line)) ?? '';
  const here = withoutIndex(URL.parse(page.address));
  const placeholders = fields.map(({ element }) => tree.attribute(element, 'placeholder') ?? '');
  return {
    title: fitText(page.title),
    heading: heading ? textIn(outline, heading).slice(0, LONGEST_LINE) : '',
    logo: logoIn(tree, outline, heading ?? fields[0]),
    copyright: copyright.slice(Math.max(0, copyright.search(COPYRIGHT))).slice(0, LONGEST_LINE),
    content: {
      opening: fitText([lines.join(' ').slice(0, OPENING), ...placeholders].join(' ')),
      links: outline.elements
        .flatMap(({ element }) => hrefOf(tree, element) ?? [])
        .slice(0, MOST_PAGE_LINKS)
        .flatMap((href) => hostAt(href, page.base, here)?.slice(-LONGEST_LINE) ?? []),
      isUnlisted: /noindex/i.test(page.robots),
      secrets: [...new Set(secrets.filter((secret) => secret !== null && secret !== 'user-name'))],
      showsPassword: fields.some(({ element }, at) => secrets[at] === 'password' && !isDotted(tree, element)),
    },
  };
}
