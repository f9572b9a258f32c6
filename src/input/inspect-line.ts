import * as v from 'valibot';
import { SECRETS, type Link, type Visit } from '../url/link';
import { cleanPasted } from './clean';
import { savedPage } from './saved-page';

const field = (name: string): v.GenericSchema<string> => v.string(`"${name}" must be a string`);
const absolute = (name: string): v.GenericSchema<string> =>
  v.pipe(
    field(name),
    v.check((url) => url === '' || URL.canParse(url), `"${name}" must be an absolute URL`),
  );

const LinkSchema = v.object(
  {
    href: field('href'),
    text: v.nullish(field('text')),
    page: v.nullish(absolute('page')),
    base: v.nullish(absolute('base')),
    html: v.nullish(field('html')),
    title: v.nullish(field('title')),
    heading: v.nullish(field('heading')),
    logo: v.nullish(field('logo')),
    copyright: v.nullish(field('copyright')),
    asks: v.nullish(v.picklist(SECRETS, `"asks" must be one of ${SECRETS.join(', ')}`)),
  },
  '"href" is missing',
);

/** A line that has `html` or a title, even an empty one, is a page. Its `text` is that of the link which led there. */
function linkOf(line: v.InferOutput<typeof LinkSchema>): Link {
  const { href, html, title, heading, logo, copyright, asks } = line;
  const text = line.text ?? undefined;
  if (typeof (html ?? title) !== 'string')
    return { href, text, page: line.page || undefined, base: line.base || undefined };
  const facts = { title: title ?? '', heading: heading ?? '', logo: logo ?? '', copyright: copyright ?? '' };
  const visit: Visit | undefined = typeof html === 'string' ? savedPage(html, href).visit : { facts };
  return { href, role: 'page', visit: { ...visit, promise: text, asks: asks ?? visit?.asks } };
}

type Read = { link: Link } | { error: string };

function readObject(data: unknown): Read {
  const { success, output, issues } = v.safeParse(LinkSchema, data);
  return success ? { link: linkOf(output) } : { error: issues[0].message };
}

/** Reads what `inspect` is given: a URL as pasted, or a link or a page, also in JSON. Their `href` is taken as it is. */
export function readInspectInput(line: unknown): Read {
  if (typeof line !== 'string') return readObject(line);
  if (!line.trimStart().startsWith('{')) {
    const { href, text } = cleanPasted(line);
    return { link: { href, text } };
  }
  try {
    return readObject(JSON.parse(line.trim()));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    // The parser's own message quotes the line, which may hold a password.
    return { error: 'The line starts with "{" but is not valid JSON' };
  }
}
