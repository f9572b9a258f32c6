import { fitText } from '../../url/limits';
import type { PageFacts } from '../../url/link';
import { elementsIn, isDrawn } from '../read/dom';
import { logoOfPage } from './logo';

/** Longer text is not treated as a heading or a copyright line. */
const LONGEST_LINE = 200;
/** A page names its owner near its start and its end, so only this many text nodes are read from each end. */
const MOST_TEXTS = 120;

const BESIDE_THE_PAGE = 'footer *, aside *, nav *';
const NAMED_AS_HEADING = '[class*=title i], [class*=heading i], [class*=headline i]';
const NO_HEADING = `a, button, label, option, footer, aside, nav, [role=button], script, style, noscript`;

/** The elements that hold text of their own, from the start or from the end. */
function* holdersOfText(from: 'start' | 'end'): Generator<[holder: Element, text: string]> {
  if (!document.body) return;
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const step = (): Node | null => (from === 'start' ? walker.nextNode() : walker.previousNode());
  let node = from === 'start' ? step() : walker.lastChild();
  for (let count = 0; node && count < MOST_TEXTS; node = step()) {
    const text = (node as Text).data.trim();
    if (!text || !node.parentElement) continue;
    count++;
    if (text.length <= LONGEST_LINE) yield [node.parentElement, text];
  }
}

/** Ordinary text is up to this many pixels high. */
const LARGEST_PLAIN = 17;

/** What looks like a heading where none is marked as one: the first of the largest texts. */
function largestText(): Element | undefined {
  let largest: { holder?: Element; size: number } = { size: LARGEST_PLAIN };
  for (const [holder] of holdersOfText('start')) {
    const { fontSize, fontWeight } = getComputedStyle(holder);
    const size = parseFloat(fontSize) + (Number(fontWeight) >= 600 ? 2 : 0);
    if (size > largest.size && !Element.prototype.closest.call(holder, NO_HEADING) && isDrawn(holder))
      largest = { holder, size };
  }
  return largest.holder;
}

function headingOfPage(): Element | undefined {
  const drawn = (selector: string): Element | undefined =>
    Array.from(elementsIn(document, `:is(${selector}):not(${BESIDE_THE_PAGE})`)).find(isDrawn);
  return (
    drawn('h1, [role=heading][aria-level="1"]') ??
    drawn('h2, [role=heading]') ??
    largestText() ??
    drawn(NAMED_AS_HEADING)
  );
}

const COPYRIGHT = /©|\bcopyright\b|\(c\) ?\d{4}/i;

function copyrightLine(): string {
  for (const [holder, text] of holdersOfText('end')) {
    if (!COPYRIGHT.test(text) || !isDrawn(holder)) continue;
    // The owner's name may be in a link beside the copyright sign.
    const whole = fitText(holder.textContent);
    const hasName = /\p{L}/u.test(text.replace(COPYRIGHT, ''));
    return hasName ? fitText(text) : whole.slice(Math.max(0, whole.search(COPYRIGHT))).slice(0, LONGEST_LINE);
  }
  return '';
}

const LONG_PARAGRAPH = 200;
const FEWEST_LONG_PARAGRAPHS = 3;

function isArticle(): boolean {
  if (document.querySelector('meta[property="article:published_time"], article time')) return true;
  const paragraphs = Array.from(elementsIn(document, 'p')).slice(0, MOST_TEXTS);
  return (
    paragraphs.filter(({ textContent }) => textContent.length >= LONG_PARAGRAPH).length >=
    FEWEST_LONG_PARAGRAPHS
  );
}

/**
 * How the page identifies itself: its title, heading, logo and copyright line. Never includes what a person has typed.
 */
export function factsOfPage(): PageFacts {
  const heading = headingOfPage();
  const isEdited = (heading as HTMLElement | undefined)?.isContentEditable === true;
  return {
    title: fitText(document.title),
    heading: isEdited ? '' : fitText(heading?.textContent ?? '').slice(0, LONGEST_LINE),
    logo: logoOfPage(heading),
    copyright: copyrightLine(),
    isArticle: isArticle(),
  };
}
