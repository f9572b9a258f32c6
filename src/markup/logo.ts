import { fitText } from '../url/limits';
import { isWithin, textIn, type Outline, type Seen } from './outline';
import type { PageTree } from './tree';

/** A logo is among a page's first pictures. */
const MOST_TRIED = 12;
const LONGEST_NAME = 60;
/** A picture that is no wider than this is an icon, unless it is named as a logo. */
const WIDEST_ICON = 36;

/** The words in the name of a picture's file, without the hashes and sizes that tools add. */
function fileNameIn(source: string): string {
  const path = /^(?:data|blob):/.test(source) ? '' : source.slice(0, 500).replace(/[?#].*/s, '');
  const words = /([^/]*)\.\w+$/.exec(path)?.[1]?.split(/[\W_]+/) ?? [];
  return words.filter((word) => !/\d/.test(word)).join(' ');
}

/** The name on the link to the home page, or else that of the first picture before `limit` that is no decoration. */
export function logoIn<Element>(
  tree: PageTree<Element>,
  outline: Outline<Element>,
  limit: Seen<Element> | undefined,
): string {
  const { elements } = outline;
  const at = ({ element }: Seen<Element>, name: string): string => tree.attribute(element, name) ?? '';
  const isPicture = (seen: Seen<Element>): boolean =>
    /^(?:img|svg)$/.test(seen.name) || at(seen, 'role') === 'img';
  const isNamedLogo = (seen: Seen<Element>): boolean =>
    /logo|brand/i.test(`${at(seen, 'class')} ${at(seen, 'id')}`);
  const isHome = (seen: Seen<Element>): boolean =>
    seen.name === 'a' && (at(seen, 'href') === '/' || at(seen, 'rel') === 'home');
  const isOffered = (seen: Seen<Element>): boolean =>
    /^(?:button|footer)$/.test(seen.name) || at(seen, 'role') === 'button';

  function nameOf(seen: Seen<Element>): string {
    const said =
      fitText(at(seen, 'alt') || at(seen, 'aria-label') || at(seen, 'title')) || textIn(outline, seen);
    // The word "logo" names nobody, but the file may be named after the site's owner.
    const file = (): string =>
      at(seen, 'src') || (/^url\("(.*?)"/.exec(tree.styleOf(seen.element, 'background-image'))?.[1] ?? '');
    const name = /^(?:logo|home|start|in[ií]cio|accueil|ホーム|首页)?$/i.test(said)
      ? fileNameIn(file())
      : said;
    return name.length <= LONGEST_NAME ? name : '';
  }

  /** An icon, the picture on an offer such as "Continue with Google", or one of a row of payment services. */
  function isDecoration(seen: Seen<Element>): boolean {
    if (isWithin(seen, isOffered)) return true;
    if (!seen.parent || isNamedLogo(seen) || isWithin(seen, isHome)) return false;
    const isIcon =
      parseFloat(tree.styleOf(seen.element, 'width')) <= WIDEST_ICON && !isWithin(seen, isNamedLogo);
    const isCaptioned =
      /^\S+(?: \S+){2,3}$/.test(textIn(outline, seen.parent)) &&
      textIn(outline, seen.parent).includes(nameOf(seen));
    return (
      isIcon ||
      isCaptioned ||
      elements.filter((one) => one.parent === seen.parent && one.name === 'img').length > 2
    );
  }

  const candidates = elements
    .filter((seen) => isPicture(seen) || isHome(seen) || isNamedLogo(seen))
    .slice(0, MOST_TRIED);
  const named = candidates.filter((seen) => nameOf(seen) !== '' && !isDecoration(seen));
  const isAbove = (seen: Seen<Element>): boolean => !limit || seen.start <= limit.end;
  const logo = named.find((seen) => isWithin(seen, isHome)) ?? named.find(isAbove);
  return logo ? nameOf(logo) : '';
}
