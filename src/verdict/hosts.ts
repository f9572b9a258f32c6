import type { Directory } from '../knowledge/directory';
import { once } from '../knowledge/once';
import { setOf } from '../knowledge/set-of';
import { identify, type Site } from '../knowledge/site';
import type { Tables, Weights } from '../knowledge/tables';
import { HOST_RULES, SCORE_RULES, type RuleFinding } from '../rules';
import type { HostEvidence } from '../rules/evidence';
import { internationalHost } from '../rules/host/international-host';
import { usesReservedName } from '../rules/imitation';
import { chosenName } from '../name/chosen-name';
import { analyseName, type NameAnalysis, type Vocabulary } from '../name/analysis';
import { suspectIn } from '../score/reasons';
import { isScored, scoreOf } from '../score/score';
import { isEstablished } from '../name/established';
import { indexesOf } from '../name/tokens';
import { wrappersAt } from '../unwrap/unwrap';
import type { Wrapper } from '../unwrap/wrappers';
import { hostnameOf } from '../url/address';
import { MAX_HOST_LENGTH, readHost, type DomainHost } from '../url/host';

/** All that follows from a host name alone. */
export interface HostVerdict {
  readonly site: Site;
  readonly wrappers: readonly Wrapper[];
  readonly finding: RuleFinding | null;
}

export type JudgeHost = (url: URL) => HostVerdict | null;

/** More than the hosts of a busy page. A larger cache costs more in garbage collection than it saves. */
const CACHE_SIZE = 500;

/** In an app's own scheme, what stands in the host's place is a command, not a site. */
const SCHEMES_WITH_HOSTS = setOf('https: http: wss: ws: ftps: ftp: sftp: ssh: git: telnet: smb: file: blob:');

export type AnalyseName = (host: DomainHost, site: Site) => NameAnalysis;

/** Looks for words and brands only in names that could get a warning. A person's own sites are indexed when first needed. */
export function createNameAnalyser(directory: Directory, tables: Vocabulary): AnalyseName {
  const indexes = once(() => indexesOf(directory));
  return (host, site) => {
    const name = chosenName(host, site);
    // `net.flix.com` spells a brand's site, however well known flix.com may be.
    const isSplit = name.labelStart > 0 && directory.ownerOf(`${name.letters}.${name.suffix}`);
    return !isNameInDoubt(site) || (site.standing === 'established' && !isSplit)
      ? { name, pieces: [], mention: null }
      : analyseName(name, indexes(), tables);
  };
}

/** The name of a brand's own site, an institution or a shared host imitates nobody. */
function isNameInDoubt({ standing }: Site): boolean {
  return !['owned', 'institution', 'shared', 'local'].includes(standing);
}

function firstFinding<Evidence>(
  rules: readonly ((evidence: Evidence) => RuleFinding | null)[],
  evidence: Evidence,
): RuleFinding | null {
  for (const rule of rules) {
    const finding = rule(evidence);
    if (finding) return finding;
  }
  return null;
}

export function fixedFinding(evidence: HostEvidence): RuleFinding | null {
  return isNameInDoubt(evidence.site) ? firstFinding(HOST_RULES, evidence) : null;
}

function scoreFinding(evidence: HostEvidence, weights: Weights): RuleFinding | null {
  const { site, mention } = evidence;
  if (!isScored(evidence, site)) return null;
  const score = scoreOf(evidence, site, weights);
  const isReserved = mention !== null && usesReservedName(mention, site);
  if (score.value < 0 && !isReserved) return null;
  const suspect = isReserved ? mention : suspectIn(evidence, score);
  return firstFinding(SCORE_RULES, { score, weights, suspect, ...evidence });
}

export function createHostJudge(directory: Directory, tables: Tables): JudgeHost {
  const analyse = createNameAnalyser(directory, tables);
  const cache = new Map<string, HostVerdict>();

  function findingFor(site: Site): RuleFinding | null {
    const { host, standing } = site;
    if (host.kind === 'ip' || standing === 'local') return null;
    const { name, pieces, mention } = analyse(host, site);
    const evidence = { host, site, name, pieces, mention, directory, tables };
    return fixedFinding(evidence) ?? scoreFinding(evidence, tables.weights) ?? internationalHost(evidence);
  }

  function verdictOn(hostname: string): HostVerdict {
    let verdict = cache.get(hostname);
    if (!verdict) {
      const site = identify(readHost(hostname), directory, tables.services, (id) =>
        isEstablished(id, tables),
      );
      verdict = { site, wrappers: wrappersAt(site), finding: findingFor(site) };
      if (cache.size >= CACHE_SIZE) cache.clear();
      if (hostname.length <= MAX_HOST_LENGTH) cache.set(hostname, verdict);
    }
    return verdict;
  }

  // Most links have the host of the one before, and comparing costs less than looking up.
  let lastHostname = '';
  let lastVerdict: HostVerdict | null = null;
  return (url) => {
    const hostname = hostnameOf(url);
    if (!hostname || !SCHEMES_WITH_HOSTS.has(url.protocol)) return null;
    if (hostname !== lastHostname) {
      lastVerdict = verdictOn(hostname);
      lastHostname = hostname;
    }
    return lastVerdict;
  };
}
