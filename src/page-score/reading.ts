import { identityOf, type Named } from '../claims/identity';
import { partsOf } from '../claims/naming';
import type { Knowledge, Site } from '../knowledge/site';
import type { PageModels } from '../knowledge/tables';
import type { NameAnalysis } from '../name/analysis';
import { isScored, scoreOf } from '../score/score';
import type { PageFacts, Secret } from '../url/link';
import { contentFeatures, titleFeatures, wordsOf, type Features, type Place } from './features';

/** All that the score is given about a page. */
export interface PageInputs {
  readonly model: keyof PageModels;
  readonly features: Features;
  readonly words: readonly string[];
  /** What each word counts for. */
  readonly share: number;
  readonly place: Place;
  /** The brand that it calls itself. */
  readonly claim: Named | undefined;
}

/** Null for a page whose words are no claim of its author's: a person's own document, or a service's own sign-in. */
export function inputsOf(
  whole: PageFacts,
  asks: Secret | undefined,
  { url, site, analysis }: { url: URL; site: Site; analysis: NameAnalysis | null },
  knowledge: Knowledge,
): PageInputs | null {
  const { service } = site;
  const secrets = [...(whole.content?.secrets ?? []), ...(asks ? [asks] : [])];
  const asksForPassword = secrets.includes('password');
  // Those who fill in a service's templates can't make a field that draws dots.
  const isServicesSignIn =
    asksForPassword && whole.content?.showsPassword === false && service.servesOnly !== 'files';
  const isShared = site.standing === 'shared';
  if ((service.documents && secrets.length === 0) || (isShared && isServicesSignIn)) return null;

  // On a shared host an author chooses only a path, a heading and the start of a title: "Ann | Instagram | Linktree".
  const facts: PageFacts = isShared
    ? { title: partsOf(whole.title)[0] ?? '', heading: whole.heading, logo: '', copyright: '' }
    : whole;
  const chosen = isShared
    ? url.pathname.toLowerCase().split(/[^a-z\d]+/)
    : (analysis?.name.runs.map(({ text }) => text) ?? []);
  const placed = { facts, url, site, chosen, asksForSecret: secrets.length > 0 };
  const isHosted =
    site.standing !== 'little-known' && !service.namesOnly && !(service.builder && isServicesSignIn);
  const place: Place = isHosted
    ? 'hosted'
    : url.pathname.split('/').filter(Boolean).length > 2
      ? 'buried'
      : 'own';
  const page = {
    place,
    ...placed,
    ...identityOf(placed, knowledge),
    nameScore:
      analysis && isScored(analysis, site)
        ? scoreOf(analysis, site, knowledge.tables.weights).value
        : undefined,
    hasFalseForm:
      asksForPassword &&
      !isServicesSignIn &&
      (isShared || service.builder === true || service.servesOnly === 'files'),
  };
  return {
    model: facts.content ? 'whole' : 'title',
    features: {
      ...titleFeatures(page, knowledge),
      ...(facts.content && contentFeatures(page, facts.content, knowledge)),
    },
    ...wordsOf(placed),
    place,
    claim: page.named.find(({ isClaim }) => isClaim),
  };
}
