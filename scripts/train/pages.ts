// Fits the two models of a page's score, and sets their thresholds.
import { buildDirectory } from '../../src/knowledge/directory';
import { isStranger, type Knowledge, type Site } from '../../src/knowledge/site';
import type { PageModel, PageModels, Tables } from '../../src/knowledge/tables';
import { pageScoreOf } from '../../src/page-score/score';
import { isWarning } from '../../src/rules/finding';
import type { DomainHost } from '../../src/url/host';
import { createHostJudge } from '../../src/verdict/hosts';
import { createPageReader } from '../../src/verdict/visit';
import { pseudoRandom, type Data } from './data';
import { onePerSite } from './examples';
import { fitPageModel, rounded } from './fit-pages';
import { pageExamplesOf, realPagesOf, titled, type PageExample, type RealPage } from './page-examples';
import { useOf } from './splits';

/** The share of honest pages that the score may warn about. The ceilings in docs/figures.md also count their addresses. */
const BUDGETS = { small: 0.011, ordinary: 0.003 };
/** Likewise for little-known sites that are titled "Sign in", at a password field. This one includes their addresses. */
const SIGN_IN_BUDGET = 0.009;
/** At a secret field a page needs this much less than on arrival. */
const SECRET_DISCOUNT = 0.5;
const FOLDS = 5;
/** If hardly any honest page can warn, the budgets say nothing, and the threshold stops at these log-odds. */
const LOWEST = -2;

export const foldOf = ({ family }: RealPage, seed: number | string): number =>
  Math.floor(FOLDS * pseudoRandom(`pages ${seed}`, family));
export const ALL_FOLDS = [...Array(FOLDS).keys()];

/** The score that this share of new pages can be expected to reach. */
function topOf(scores: readonly number[], share: number): number {
  const sorted = scores.toSorted((one, other) => other - one);
  const place = Math.max(0, share * (sorted.length + 1) - 1);
  const [above = -Infinity, below = above] = sorted.slice(Math.floor(place));
  return above + (below - above) * (place % 1);
}

export interface PageTrainer {
  readonly pages: readonly RealPage[];
  readonly fit: (isKept?: (page: RealPage) => boolean) => PageModels;
}

export function createPageTrainer(data: Data, tables: Tables): PageTrainer {
  const directory = buildDirectory(tables);
  const judgeHost = createHostJudge(directory, tables);
  const knowledge: Knowledge = { directory, tables, siteAt: (url) => (url && judgeHost(url)?.site) ?? null };
  /** Honest sites that the score of a name was not fitted to. */
  const strangersIn = (rows: readonly { host: DomainHost }[]): { url: URL; site: Site; warns: boolean }[] =>
    [...onePerSite(rows, tables.services)].flatMap(([id, { host }]) => {
      const url = useOf(id) === 'threshold' ? URL.parse(`https://${host.hostname}/`) : null;
      const { site, finding } = (url && judgeHost(url)) ?? {};
      return url && site && isStranger(site) ? { url, site, warns: isWarning(finding?.level ?? 'none') } : [];
    });
  const pages = realPagesOf(data, knowledge);
  const smallSites = data.smallSites.filter(({ kind }) => kind !== 'china');
  const examples = pageExamplesOf(
    pages,
    strangersIn(smallSites).map(({ site }) => site),
    knowledge,
  );
  const read = createPageReader(knowledge);
  const visited = strangersIn(data.visited);
  const signIns = visited.flatMap(
    ({ url, site, warns }) =>
      (!warns && read({ facts: titled('Sign in'), asks: 'password' }, url, site)) || [],
  );
  const signInBudget = SIGN_IN_BUDGET - visited.filter(({ warns }) => warns).length / visited.length;

  /** A model that warns at a secret field from this much over even odds. */
  function warningFrom(least: number, model: PageModel): PageModel {
    const secret = rounded(model.thresholds.secret + least);
    return { ...model, thresholds: { arrival: rounded(secret + SECRET_DISCOUNT), secret } };
  }

  /** Each honest page is scored by a model that never saw its family. */
  function fitWhole(some: readonly PageExample[]): PageModel {
    const blind = ALL_FOLDS.map((fold) =>
      fitPageModel(some.filter(({ page }) => foldOf(page, 'threshold') !== fold)),
    );
    function unseen(one: PageExample): number {
      const model = warningFrom(0, blind[foldOf(one.page, 'threshold')]!);
      const { value, isOnlyShape } = pageScoreOf(one, model, one.asks ? 'secret' : 'arrival');
      return isOnlyShape ? LOWEST : Math.max(LOWEST, value);
    }
    const leasts = Object.entries(BUDGETS).map(([kind, budget]) =>
      topOf(some.filter(({ isReal, page }) => isReal && page.kind === kind).map(unseen), budget),
    );
    return warningFrom(Math.max(...leasts), fitPageModel(some));
  }

  function fitTitle(some: readonly PageExample[]): PageModel {
    const model = fitPageModel(some);
    return warningFrom(
      topOf(
        signIns.map((inputs) => pageScoreOf(inputs, model, 'secret').value),
        signInBudget,
      ),
      model,
    );
  }

  return {
    pages,
    fit(isKept = () => true) {
      const keptFor = (wanted: keyof PageModels): PageExample[] =>
        examples.filter(({ model, page }) => model === wanted && isKept(page));
      return { whole: fitWhole(keptFor('whole')), title: fitTitle(keptFor('title')) };
    },
  };
}
