import { promiseBrokenBy, type BrokenPromise } from '../claims/promise';
import type { Brand } from '../knowledge/brands';
import { isStranger, type Knowledge, type Site } from '../knowledge/site';
import { inputsOf, type PageInputs } from '../page-score/reading';
import { pageScoreOf } from '../page-score/score';
import { PAGE_RULES } from '../rules';
import type { PageEvidence } from '../rules/evidence';
import { isWarning } from '../rules/finding';
import { destinationOf, type Hop } from '../unwrap/hop';
import { parseHost } from '../url/host';
import type { Visit } from '../url/link';
import type { Route } from './follow';
import { createNameAnalyser } from './hosts';
import type { Finding, Verdict } from './verdict';

/** Whether what a page says of itself can count against it. An archive shows other sites' pages under their own titles. */
export function isWorthReading(page: Hop | undefined): boolean {
  return page?.site != null && !page.site.service.archive && destinationOf(page, null) === 'stranger';
}

function imitatedBy(findings: readonly Finding[], { directory }: Knowledge): Brand[] {
  return findings.flatMap((finding) => {
    const domain = isWarning(finding.level) && 'imitates' in finding && finding.imitates;
    return (domain && directory.ownerOf(parseHost(domain)?.hostname ?? '')) || [];
  });
}

/** During a checkout, a bank shows its own name on a host that few people have heard of, and asks for a code at most. */
function isBanksChallenge({ facts, asks = 'code', handover }: Visit): boolean {
  const secrets = facts?.content?.secrets ?? [];
  const isHandedOver = handover === 'form' || (handover === 'page' && secrets.length > 0);
  return isHandedOver && [asks, ...secrets].every((secret) => secret === 'code');
}

export type ReadPage = (visit: Visit, url: URL, site: Site) => PageInputs | null;

/** Gives what the page's score is worked out from. Training uses it too. */
export function createPageReader(knowledge: Knowledge): ReadPage {
  const analyse = createNameAnalyser(knowledge.directory, knowledge.tables);
  return ({ facts, asks }, url, site) => {
    if (!facts || !isStranger(site)) return null;
    const analysis = site.host.kind === 'domain' ? analyse(site.host, site) : null;
    return inputsOf(facts, asks, { url, site, analysis }, knowledge);
  };
}

/** Gives the findings about a page that has loaded, beyond those about its address. */
export type JudgeVisit = (
  visit: Visit,
  route: Route,
) => Pick<Verdict, 'findings' | 'isPromiseBroken' | 'pageScore'>;

export function createVisitJudge(knowledge: Knowledge): JudgeVisit {
  const readPage = createPageReader(knowledge);

  function evidenceOf(
    visit: Visit,
    site: Site,
    { last, findings }: Route,
    brokenPromise: BrokenPromise | null,
  ): PageEvidence {
    const { facts, asks } = visit;
    const { url } = last.address;
    const inputs = isBanksChallenge(visit) ? null : readPage(visit, url, site);
    const score = inputs
      ? pageScoreOf(inputs, knowledge.tables.pages[inputs.model], asks ? 'secret' : 'arrival')
      : undefined;
    return {
      url,
      facts,
      asks,
      claim: inputs?.claim,
      score,
      brokenPromise,
      isAddressWarning: findings.some(({ level }) => isWarning(level)),
      imitated: imitatedBy(findings, knowledge),
    };
  }

  return (visit, route) => {
    const { last, hops } = route;
    const { site } = last;
    const brokenPromise = visit.promise ? promiseBrokenBy(visit.promise, last, knowledge) : null;
    const evidence = site && isWorthReading(last) ? evidenceOf(visit, site, route, brokenPromise) : null;
    const findings = PAGE_RULES.flatMap((group) => {
      const finding = evidence && group.map((rule) => rule(evidence)).find(Boolean);
      return finding ? { hop: hops.length - 1, site, ...finding } : [];
    });
    return { findings, isPromiseBroken: brokenPromise !== null, pageScore: evidence?.score };
  };
}
