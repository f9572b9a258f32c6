import { identityOf, type Identity } from '../claims/identity';
import { promiseBrokenBy, type BrokenPromise } from '../claims/promise';
import { sameOwner, type Brand } from '../knowledge/brands';
import { isAtHome } from '../knowledge/self-hosted';
import { isStranger, type Knowledge, type Site } from '../knowledge/site';
import { PAGE_RULES } from '../rules';
import type { PageEvidence } from '../rules/evidence';
import { isWarning } from '../rules/finding';
import { isScored, scoreOf } from '../score/score';
import { destinationOf, type Hop } from '../unwrap/hop';
import { parseHost } from '../url/host';
import type { Visit } from '../url/link';
import type { Route } from './follow';
import { createNameAnalyser } from './hosts';
import type { Finding } from './verdict';

/** Whether what a page says of itself can count against it. An archive shows other sites' pages under their own titles. */
export function isWorthReading(page: Hop | undefined): boolean {
  return page?.site != null && !page.site.service.archive && destinationOf(page, null) === 'stranger';
}

function imitatedBy(findings: readonly Finding[], { directory }: Knowledge): Brand[] {
  return findings.flatMap((finding) => {
    const domain = isWarning(finding.level) && 'imitates' in finding && finding.imitates;
    return (domain && directory.owners.get(parseHost(domain)?.hostname ?? '')) || [];
  });
}

/** Whether a page may legitimately use the brand's name, as a hosted document or a self-hosted product may. */
function isEntitled({ brand, name }: Identity, site: Site, { address }: Hop, { asks }: Visit): boolean {
  // People give their own documents any title, and a service puts its own name on the pages that it hosts.
  const isHostsOwn = site.service.documents === true || sameOwner(brand, site.domainOwner);
  return (isHostsOwn && !asks) || isAtHome(name, site, address.url);
}

/** Gives the findings about a page that has loaded, beyond those about its address. */
export type JudgeVisit = (visit: Visit, route: Route) => { findings: Finding[]; isPromiseBroken: boolean };

export function createVisitJudge(knowledge: Knowledge): JudgeVisit {
  const { directory, tables } = knowledge;
  const analyse = createNameAnalyser(directory, tables);

  function evidenceOf(
    visit: Visit,
    site: Site,
    { last, findings }: Route,
    brokenPromise: BrokenPromise | null,
  ): PageEvidence {
    const { facts, asks } = visit;
    const { url } = last.address;
    const analysis = site.host.kind === 'domain' ? analyse(site.host, site) : null;
    const setting = {
      hostLetters: analysis?.name.letters ?? '',
      hostname: url.hostname,
      isHosted: site.standing !== 'little-known',
      path: url.pathname,
      asksForSecret: asks !== undefined,
    };
    const identity = facts && isStranger(site) ? identityOf(facts, setting, knowledge) : null;
    return {
      url,
      site,
      facts,
      asks,
      identity: identity && !isEntitled(identity, site, last, visit) ? identity : null,
      brokenPromise,
      imitated: imitatedBy(findings, knowledge),
      score: analysis && isScored(analysis, site) ? scoreOf(analysis, site, tables.weights).value : -Infinity,
    };
  }

  return (visit, route) => {
    const { last, hops } = route;
    const { site } = last;
    const brokenPromise = visit.promise ? promiseBrokenBy(visit.promise, last, knowledge) : null;
    const evidence = site && isWorthReading(last) && evidenceOf(visit, site, route, brokenPromise);
    const findings = PAGE_RULES.flatMap((group) => {
      const finding = evidence && group.map((rule) => rule(evidence)).find(Boolean);
      return finding ? { hop: hops.length - 1, site, ...finding } : [];
    });
    return { findings, isPromiseBroken: brokenPromise !== null };
  };
}
