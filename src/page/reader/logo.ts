import { fitText } from '../../url/limits';
import { attribute, drawnParent, elementsIn, isDrawn } from '../read/dom';

const PICTURES = 'img, svg, [role=img]';
/** A logo may also be a word, or the background of an empty element. */
const NAMED_AS_LOGO = '[class*=logo i], [id*=logo i], [class*=brand i]';
const CANDIDATES = `:is(${PICTURES}, ${NAMED_AS_LOGO}):not(html, body, form, button, button *, [role=button] *, footer *, svg *)`;
const FIELDS = 'input:not([type=hidden], [type=search], [type=checkbox]), textarea';

/** A logo is among a page's first pictures. */
const MOST_TRIED = 12;
const LONGEST_NAME = 60;
/** A picture that is no wider than this is an icon, unless it is named as a logo. */
const WIDEST_ICON = 36;

/** The words in the name of a picture's file, without the hashes and sizes that tools add. */
function fileNameOf(picture: Element): string {
  const source =
    attribute(picture, 'src') ?? /^url\("(.*?)"\)/.exec(getComputedStyle(picture).backgroundImage)?.[1] ?? '';
  const name = /^(?:data|blob):/.test(source)
    ? ''
    : (/([^/]*)\.\w+$/.exec(source.slice(0, 500).replace(/[?#].*/s, ''))?.[1] ?? '');
  return name
    .split(/[\W_]+/)
    .filter((word) => !/\d/.test(word))
    .join(' ');
}

function nameOf(picture: Element): string {
  const described = ['alt', 'aria-label', 'title']
    .map((name) => fitText(attribute(picture, name) ?? ''))
    .find(Boolean);
  const said = described ?? fitText(picture.textContent);
  // The word "logo" names nobody, but the file may be named after the site's owner.
  const name = /^(?:logo)?$/i.test(said) ? fileNameOf(picture) : said;
  return name.length <= LONGEST_NAME ? name : '';
}

/** Whether a picture is an icon or one of a row, like the logos of payment services, rather than the page's own logo. */
function isDecoration(picture: Element): boolean {
  const wrapper = drawnParent(picture);
  if (!wrapper) return false;
  if (
    picture.matches(PICTURES) &&
    picture.getBoundingClientRect().width <= WIDEST_ICON &&
    !picture.closest(`${NAMED_AS_LOGO}, h1, header`)
  )
    return true;
  const isPressed = getComputedStyle(wrapper).cursor === 'pointer' && !picture.closest('header, h1');
  if (isPressed && fitText(wrapper.textContent).split(' ').length > 2) return true;
  const { top, bottom } = picture.getBoundingClientRect();
  const isBeside = (other: Element): boolean => {
    const box = other.getBoundingClientRect();
    return other !== picture && box.top < bottom && box.bottom > top && nameOf(other) !== '';
  };
  return Array.from(elementsIn(wrapper, ':scope > img')).slice(0, MOST_TRIED).filter(isBeside).length >= 2;
}

/** The text or picture name of the link to the site's home page, which is where most sites put their name. */
function homeLinkName(): string {
  const home = document.querySelector('a:is([href="/"], [rel~=home]):not(footer *)');
  const picture = home?.querySelector(PICTURES);
  const name = home && isDrawn(home) ? fitText(home.textContent) || (picture ? nameOf(picture) : '') : '';
  return name.length <= LONGEST_NAME && !/^(?:home|start|inicio|início|accueil|ホーム|首页)/i.test(name)
    ? name
    : '';
}

/** The name of the first picture that stands in or above the heading, or with no heading, above the first field. */
function pictureAbove(heading: Element | undefined): string {
  const end = heading ?? document.querySelector(FIELDS);
  for (const picture of Array.from(elementsIn(document, CANDIDATES)).slice(0, MOST_TRIED)) {
    const isAbove =
      !end ||
      end.contains(picture) ||
      picture.compareDocumentPosition(end) & Node.DOCUMENT_POSITION_FOLLOWING;
    if (!isAbove) break;
    const name = nameOf(picture);
    if (name && isDrawn(picture) && !isDecoration(picture)) return name;
  }
  return '';
}

export function logoOfPage(heading: Element | undefined): string {
  return homeLinkName() || pictureAbove(heading);
}
