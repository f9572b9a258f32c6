import { decodeBase64 } from '../url/base64';
import { decodeProofpointV2, decodeProofpointV3 } from './proofpoint';
import {
  ampTarget,
  decoded,
  escapedSegment,
  mandrillTarget,
  parameter,
  proxied,
  tail,
  type Reader,
} from './readers';

export interface Wrapper {
  readonly name: string;
  /**
   * A gateway is put there by the reader's employer, and a mailer by the sender: neither lends its name.
   * Anyone can use a redirector, and so borrow its owner's.
   */
  readonly kind: 'gateway' | 'mailer' | 'redirector';
  /** Each matches exactly or at a dot. `google.*` stands for every country domain that Google owns. */
  readonly hosts: readonly string[];
  readonly path: RegExp;
  readonly read: Reader;
  /** It serves the destination under its own address, so a person can be on it. */
  readonly proxies?: true;
  /** The `owner` or name, in the brand table, of the company on whose pages it belongs. */
  readonly owner?: string;
}

const ANY_PATH = /^/;
const PROOFPOINT = ['urldefense.proofpoint.com', 'urldefense.com', 'urldefense.us'];

function gateway(name: string, hosts: string[], path: RegExp, read: Reader): Wrapper {
  return { name, kind: 'gateway', hosts, path, read };
}

function mailer(name: string, hosts: string[], path: RegExp, read: Reader): Wrapper {
  return { name, kind: 'mailer', hosts, path, read };
}

function redirector(name: string, hosts: string[], path: RegExp, read: Reader): Wrapper {
  return { name, kind: 'redirector', hosts, path, read };
}

function proxy(wrapper: Wrapper): Wrapper {
  return { ...wrapper, proxies: true };
}

export const WRAPPERS: readonly Wrapper[] = [
  gateway(
    'Outlook Safe Links',
    ['safelinks.protection.outlook.com', 'safelinks.protection.office365.us'],
    /^\/(?:ap\/[^/]+\/?)?$/,
    parameter('url'),
  ),
  gateway('Proofpoint', PROOFPOINT, /^\/v1\/url$/, parameter('u')),
  gateway('Proofpoint', PROOFPOINT, /^\/v2\/url$/, decoded(parameter('u'), decodeProofpointV2)),
  gateway('Proofpoint', PROOFPOINT, /^\/v3\/__/, decoded(tail(/^\/v3\/__(.*)/), decodeProofpointV3)),
  gateway('Check Point', ['protect.checkpoint.com'], /^\/v2\//, tail(/^\/v2\/(?:r\d+\/)?___(.*)___\./)),
  gateway('Barracuda', ['linkprotect.cudasvc.com'], /^\/url$/, parameter('a')),
  gateway('Cisco', ['secure-web.cisco.com'], /^\/[^/]+\//, escapedSegment(/^\/[^/]+\/(.*)/)),
  gateway('Sophos', ['protection.sophos.com'], /^\/$/, decoded(parameter('u'), decodeBase64)),
  gateway('Trend Micro', ['trendmicro.com'], /^\/wis\/clicktime\/v1\/query$/, parameter('url')),
  proxy(gateway('Microsoft Defender', ['mcas.ms'], ANY_PATH, proxied('.mcas.ms', /^Mcas/))),
  proxy(gateway('Netskope', ['rproxy.goskope.com'], ANY_PATH, proxied('.rproxy.goskope.com', /^$/))),

  mailer('Amazon SES', ['awstrack.me'], /^\/L0\//, escapedSegment(/^\/L0\/([^/]+)/)),
  mailer('Mandrill', ['mandrillapp.com'], /^\/track\/click\//, decoded(parameter('p'), mandrillTarget)),

  redirector('Google', ['google.*'], /^\/url$/, parameter('q', 'url')),
  proxy(
    redirector('Google AMP', ['google.*'], /^\/amp\//, decoded(escapedSegment(/^\/amp\/(.+)/), ampTarget)),
  ),
  proxy({
    ...redirector(
      'Google AMP',
      ['cdn.ampproject.org'],
      /^\/[cv]\//,
      decoded(tail(/^\/[cv]\/(.+)/), ampTarget),
    ),
    owner: 'Google',
  }),
  proxy({
    ...redirector(
      'Google Translate',
      ['translate.goog'],
      ANY_PATH,
      proxied('.translate.goog', /^_x_tr_/, (host) =>
        host.replace(/--?/g, (dashes) => (dashes === '-' ? '.' : '-')),
      ),
    ),
    owner: 'Google',
  }),
  redirector(
    'Bing',
    ['bing.com'],
    /^\/ck\/a$/,
    decoded(parameter('u'), (text) => decodeBase64(text.replace(/^a1/, ''))),
  ),
  redirector(
    'Facebook',
    ['l.facebook.com', 'lm.facebook.com', 'www.facebook.com'],
    /^\/l\.php$/,
    parameter('u'),
  ),
  redirector('Messenger', ['l.messenger.com'], /^\/l\.php$/, parameter('u')),
  redirector('Instagram', ['l.instagram.com'], /^\/$/, parameter('u')),
  redirector('YouTube', ['youtube.com'], /^\/redirect$/, parameter('q')),
  redirector('DuckDuckGo', ['duckduckgo.com'], /^\/l\/$/, parameter('uddg')),
  redirector('Reddit', ['out.reddit.com'], ANY_PATH, parameter('url')),
  redirector('Steam', ['steamcommunity.com'], /^\/linkfilter\/?$/, parameter('url', 'u')),
  redirector('LinkedIn', ['linkedin.com'], /^\/(?:redir\/redirect|safety\/go)\/?$/, parameter('url')),
  { ...redirector('Slack', ['slack-redir.net'], /^\/(?:link)?$/, parameter('url')), owner: 'Slack' },
  redirector('VK', ['vk.com', 'vk.ru'], /^\/away\.php$/, parameter('to')),
  redirector('href.li', ['href.li'], /^\/$/, tail(/^\/\?(.+)/)),
  {
    ...redirector('GMX', ['deref-gmx.net', 'deref-gmx.com'], ANY_PATH, parameter('redirectUrl')),
    owner: 'GMX',
  },
  { ...redirector('WEB.DE', ['deref-web.de'], ANY_PATH, parameter('redirectUrl')), owner: 'WEB.DE' },
];
