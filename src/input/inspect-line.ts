import * as v from 'valibot';
import type { Link } from '../url/link';
import { cleanPasted } from './clean';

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
  },
  '"href" is missing',
);

/** Reads one line given to `inspect`: a link in JSON, whose `href` is taken as it is, or a URL as pasted. */
export function readInspectLine(line: string): { link: Link } | { error: string } {
  if (!line.trimStart().startsWith('{')) {
    const { href, text } = cleanPasted(line);
    return { link: { href, text } };
  }
  let data: unknown;
  try {
    data = JSON.parse(line.trim());
  } catch {
    // The parser's own message quotes the line, which may hold a password.
    return { error: 'The line starts with "{" but is not valid JSON' };
  }
  const { success, output, issues } = v.safeParse(LinkSchema, data);
  if (!success) return { error: issues[0].message };
  return {
    link: {
      href: output.href,
      text: output.text ?? undefined,
      page: output.page || undefined,
      base: output.base || undefined,
    },
  };
}
