import { urlsInText, type Listed } from '../../input/list';
import type { Link } from '../../rules/evidence';
import { fitText } from '../../url/limits';

export function looksLikeHtml(text: string): boolean {
  // A URL may itself hold markup, as `data:` URLs and attacks on other sites do.
  const isOneUrl = /^\s*["'<]?[a-z][a-z\d+.-]*:\S[^\n]*\s*$/i.test(text.slice(0, 100_000));
  return (
    !isOneUrl && /<(?:(?:a|area|base|form)\s[^<>]*(?:href|action)\s*=|html[\s>]|!doctype html)/i.test(text)
  );
}

/** Without a layout, only what the markup itself hides can be told apart. */
const HIDING_STYLE =
  /display\s*:\s*none|visibility\s*:\s*hidden|(?:font-size|opacity)\s*:\s*0(?![.\d]*[1-9])/i;

const attribute = (element: Element, name: string): string | null =>
  Element.prototype.getAttribute.call(element, name);

function textOf(link: Element): string {
  for (const inner of link.querySelectorAll('[hidden], [style], style, script')) {
    if (inner.matches('[hidden], style, script') || HIDING_STYLE.test(attribute(inner, 'style') ?? ''))
      inner.remove();
  }
  return fitText(link.textContent);
}

/** The links of a document, and the URLs that stand in its text. A parsed document loads and runs nothing. */
export function linksInHtml(html: string, page: string | undefined): Listed[] {
  const parsed = new DOMParser().parseFromString(html, 'text/html');
  // A named image or form would shadow the document's own methods.
  const all = (selector: string): Element[] => [
    ...Document.prototype.querySelectorAll.call(parsed, selector),
  ];
  const declared = URL.parse(all('base[href]')[0]?.getAttribute('href') ?? '', page);
  const base = declared && !/^(?:data|javascript):$/.test(declared.protocol) ? declared.href : page;

  const links = all('a[*|href], area[href], form[action], [formaction]').map((element): Link => {
    const action = attribute(element, 'formaction') ?? attribute(element, 'action');
    const href = attribute(element, 'href') ?? attribute(element, 'xlink:href');
    if (href !== null) return { href, text: textOf(element), page, base };
    const form = Element.prototype.closest.call(element, 'form');
    const hasPassword =
      form !== null && Element.prototype.querySelector.call(form, 'input[type=password i]') !== null;
    return { href: action ?? '', page, base, role: hasPassword ? 'password-form' : 'form' };
  });
  for (const element of all('a[*|href], style, script')) element.replaceWith(' ');
  for (const element of all('br, p, div, td, li')) element.after(' ');
  // In running text only a scheme shows that an address is meant.
  const loose = urlsInText(all(':root')[0]?.textContent ?? '').filter(({ href }) => /^https?:/i.test(href));
  return [...links, ...loose].map((link, at) => ({ number: at + 1, link }));
}
