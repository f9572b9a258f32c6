import { explainEscapes, type Decoded } from './percent';

export interface Segment extends Decoded {
  readonly dots: Dots;
}

export interface Path {
  readonly segments: readonly Segment[];
  /** The last segment, if it has an extension. */
  readonly fileName: string | null;
}

type Dots = '.' | '..' | null;

/** The browser also reads `%2e` as a dot here. */
export function dotsOf(segment: string): Dots {
  const plain = segment.replace(/%2e/gi, '.');
  return plain === '.' || plain === '..' ? plain : null;
}

export function readPath(path: string, special: boolean): Path {
  const written = path.replace(/[\t\n\r]/g, '').split(special ? /[/\\]/ : '/');
  if (written[0] === '') written.shift();
  const segments = written.map((segment) => ({ ...explainEscapes(segment), dots: dotsOf(segment) }));
  const last = segments.at(-1)?.decoded ?? '';
  if (last === '') segments.pop();
  return { segments, fileName: /.\.[a-z\d]{1,8}$/i.test(last) ? last : null };
}
