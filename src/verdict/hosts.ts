import { chosenName } from '../score/chosen-name';
import type { Directory } from '../knowledge/directory';
import { OPEN_HOSTS } from '../knowledge/hosting';
import { list } from '../knowledge/list';
import { findMentions } from '../score/mentions';
import { identify, type Site } from '../knowledge/site';
import { HOST_RULES, type RuleFinding } from '../rules';
import { prime } from '../rules/host/suspicion';
import { indexTokens, type TokenIndex } from '../score/tokens';
import { wrappersAt } from '../unwrap/unwrap';
import type { Wrapper } from '../unwrap/wrappers';
import { hostnameOf } from '../url/address';
import { readHost } from '../url/host';

/** All that follows from a host name alone. */
export interface HostVerdict {
  readonly site: Site;
  readonly wrappers: readonly Wrapper[];
  readonly finding: RuleFinding | null;
}

export type JudgeHost = (url: URL) => HostVerdict | null;

/** More than the hosts of a busy page. A larger cache costs more in garbage collection than it saves. */
const CACHE_SIZE = 500;
const LONGEST_CACHED = 253;

const WITH_HOSTS = list('https: http: wss: ws: ftps: ftp: sftp: ssh: git: telnet: smb: file: blob:');

function findingFor(site: Site, directory: Directory, tokens: TokenIndex): RuleFinding | null {
  const { host, standing } = site;
  if (host.kind === 'ip' || standing === 'local') return null;
  const vouchedFor =
    standing === 'owned' || standing === 'institution' || (standing === 'open' && OPEN_HOSTS.has(site.id));
  if (vouchedFor && !host.hostname.includes('xn--')) return null;
  const name = chosenName(host, site);
  const mentions = vouchedFor ? [] : findMentions(name, tokens);
  const suspect = prime(mentions, name, site);
  const evidence = { host, site, name, directory, mentions, suspect };
  for (const rule of HOST_RULES) {
    const finding = rule(evidence);
    if (finding && (standing !== 'owned' || finding.level === 'note')) return finding;
  }
  return null;
}

export function createHostJudge(directory: Directory): JudgeHost {
  const tokens = indexTokens(directory.brands);
  const cache = new Map<string, HostVerdict>();
  return (url) => {
    const hostname = hostnameOf(url);
    // In an app's own scheme, what stands in the host's place is a command, not a site.
    if (!hostname || !WITH_HOSTS.has(url.protocol)) return null;
    let verdict = cache.get(hostname);
    if (!verdict) {
      const site = identify(readHost(hostname), directory);
      verdict = { site, wrappers: wrappersAt(site), finding: findingFor(site, directory, tokens) };
      if (cache.size >= CACHE_SIZE) cache.clear();
      if (hostname.length <= LONGEST_CACHED) cache.set(hostname, verdict);
    }
    return verdict;
  };
}
