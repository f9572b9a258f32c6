// The figures for real pages, each judged by a score that was fitted without its template and its site.
import { savedPage } from '../../src/input/saved-page';
import { isStranger } from '../../src/knowledge/site';
import type { Tables } from '../../src/knowledge/tables';
import { firstLabel } from '../../src/url/host';
import type { Link } from '../../src/url/link';
import { createJudge, type Judge } from '../../src/verdict/judge';
import { draw, type Data } from '../train/data';
import { titled, type RealPage } from '../train/page-examples';
import { ALL_FOLDS, createPageTrainer, foldOf } from '../train/pages';
import { figureOf, percentOf, type Figure, type Target } from './figure';

const SEEDS = [1, 2, 3];
/** No cheap edit may cost more points than this. */
const MOST_LOST = 10;

const inTitle = (html: string, words: string): string =>
  /<\/title>/i.test(html) ? html.replace(/<\/title>/i, ` | ${words}$&`) : `<title>${words}</title>${html}`;
const atTop = (html: string, markup: string): string =>
  html.replace(/<body[^>]*>|$/i, (start) => start + markup);

export function* pageFigures(data: Data, tables: Tables): Generator<Figure> {
  const { pages, fit } = createPageTrainer(data, tables);
  const judges = SEEDS.map((seed) =>
    ALL_FOLDS.map((fold) => createJudge({ ...tables, pages: fit((page) => foldOf(page, seed) !== fold) })),
  );

  function figureFor(
    name: string,
    some: readonly RealPage[],
    target: Target,
    linkOf = ({ link }: RealPage): Link => link,
  ): Figure {
    const pageOf = new Map(some.map((page) => [linkOf(page), page]));
    const figures = SEEDS.map((seed, at) => {
      const judge: Judge = (link) => judges[at]![foldOf(pageOf.get(link)!, seed)]!(link);
      return figureOf(name, [...pageOf.keys()], judge, target);
    });
    return { ...figures[0]!, fits: figures.map(percentOf) };
  }

  const [reported = [], small = [], ordinary = []] = ['reported', 'small', 'ordinary'].map((wanted) =>
    pages.filter(({ kind }) => kind === wanted),
  );
  const withPassword = reported.filter(({ link }) =>
    link.visit?.facts?.content?.secrets.includes('password'),
  );
  yield figureFor('Tiny honest sites', small, { most: 2 });
  yield figureFor(
    'Other little-known honest pages',
    ordinary.filter(({ site }) => isStranger(site)),
    { most: 0.3 },
  );
  const unedited = figureFor('Reported pages, on arrival or at a field', reported, { least: 88 });
  yield unedited;
  yield figureFor('Reported pages that ask for a password', withPassword, { least: 90 });

  const paragraphs = ordinary.flatMap(({ html }) => /<p>[^<]{300,600}<\/p>/.exec(html)?.[0] ?? []);
  const edits: Record<string, (page: RealPage) => string> = {
    "with the host's own name in the title": ({ html, site }) => inTitle(html, firstLabel(site.id)),
    'with a paragraph of honest text': ({ html, href }) => atTop(html, draw('paragraph', href, paragraphs)!),
    'with the word "checkout"': ({ html }) => atTop(inTitle(html, 'Checkout'), '<p>Checkout</p>'),
  };
  const least = Math.ceil(percentOf(unedited) - MOST_LOST);
  for (const [name, edit] of Object.entries(edits))
    yield figureFor(`Reported pages, ${name}`, reported, { least }, (page) =>
      savedPage(edit(page), page.href),
    );

  const byTitle =
    (asks?: 'password') =>
    ({ link }: RealPage): Link => ({ ...link, visit: { facts: titled(link.visit!.facts!.title), asks } });
  yield figureFor('Reported pages, by address and title, on arrival', reported, { least: 70 }, byTitle());
  yield figureFor(
    'Reported pages, by address and title, at a password',
    withPassword,
    { least: 84 },
    byTitle('password'),
  );
}
