import { decodeBase64 } from '../url/base64';
import { decodeProofpointV2, decodeProofpointV3 } from './proofpoint';
import {
  ampTarget,
  decoded,
  escapedSegment,
  hostParameter,
  mandrillTarget,
  parameter,
  pathParameter,
  postmarkTarget,
  proxied,
  tail,
  wholeQuery,
  type Reader,
} from './readers';
import { translatedPages } from './translate';

export interface Wrapper {
  readonly name: string;
  /**
   * A gateway is added by the reader's employer, a mailer by the sender, and an advert's click counter by the page, so
   * none of them makes a link look more trustworthy. Anyone can use a redirector to borrow its owner's good name.
   */
  readonly kind: 'gateway' | 'mailer' | 'advert' | 'redirector';
  /** Each matches exactly or at a dot. `google.*` stands for every country domain that Google owns. */
  readonly hosts: readonly string[];
  readonly path: RegExp;
  readonly read: Reader;
  /** It serves the destination under its own address, so a person can be on it. */
  readonly proxies?: true;
  /** The wrapper reveals only the destination's site, so the unwrapped URL can't be used in place of the link. */
  readonly siteOnly?: true;
  /** The `owner` or name, in the brand table, of the company on whose pages it belongs. */
  readonly owner?: string;
}

const ANY_PATH = /^/;
const PROOFPOINT = ['urldefense.proofpoint.com', 'urldefense.com', 'urldefense.us'];
const TEAMS = [
  'statics.teams.cdn.office.net',
  'staticsint.teams.cdn.office.net',
  'teams.public.onecdn.static.microsoft',
];
const DEFENDER = ['mcas.ms', 'mcas-gov.ms', 'mcas-gov.us', 'rs-mcas.ms']
  .flatMap((domain) => [domain, domain.replace('.', '-df.')])
  .flatMap((domain) => [domain, `admin-${domain}`]);
/** Check Point owns Avanan, and both write the same form. */
const BETWEEN_UNDERSCORES = tail(/^\/v2\/(?:r\d+\/)?___(.*)___\./);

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
  gateway(
    'Outlook Safe Links',
    ['outlook.office.com', 'outlook.office365.com'],
    /^\/mail\/safelink\.html$/,
    parameter('url'),
  ),
  gateway(
    'Teams Safe Links',
    TEAMS,
    /^\/evergreen-assets\/safelinks\/\d+\/atp-safelinks\.html$/,
    parameter('url'),
  ),
  gateway('Proofpoint', PROOFPOINT, /^\/v1\/url$/, parameter('u')),
  gateway('Proofpoint', PROOFPOINT, /^\/v2\/url$/, decoded(parameter('u'), decodeProofpointV2)),
  gateway('Proofpoint', PROOFPOINT, /^\/v3\/__/, decoded(tail(/^\/v3\/__(.*)/), decodeProofpointV3)),
  gateway('Check Point', ['protect.checkpoint.com'], /^\/v2\//, BETWEEN_UNDERSCORES),
  gateway('Avanan', ['url.avanan.click'], /^\/v2\//, BETWEEN_UNDERSCORES),
  gateway('Barracuda', ['linkprotect.cudasvc.com'], /^\/url$/, parameter('a')),
  gateway('Cisco', ['secure-web.cisco.com'], /^\/[^/]+\//, escapedSegment(/^\/[^/]+\/(.*)/)),
  gateway('Sophos', ['protection.sophos.com'], /^\/$/, decoded(parameter('u'), decodeBase64)),
  gateway('Trend Micro', ['trendmicro.com'], /^\/wis\/clicktime\/v1\/query$/, parameter('url')),
  gateway('FireEye', ['protect2.fireeye.com'], /^\/(?:v1\/)?url$/, parameter('u')),
  gateway('Libraesva', ['urlsand.esvalabs.com'], /^\/$/, parameter('u')),
  gateway('EdgePilot', ['link.edgepilot.com'], /^\/s\//, parameter('u')),
  gateway('Hornetsecurity', ['atpscan.global.hornetsecurity.com'], /^\/(?:index\.php)?$/, parameter('u')),
  gateway('TitanHQ', ['linklock.titanhq.com'], /^\/analyse$/, parameter('url')),
  gateway('Symantec', ['clicktime.symantec.com'], ANY_PATH, parameter('u')),
  gateway('Trustwave', ['scanmail.trustwave.com'], /^\/$/, parameter('u')),
  {
    ...gateway('Mimecast', ['mimecast.com', 'mimecastprotect.com'], /^\/s\//, hostParameter('domain')),
    siteOnly: true,
  },
  { ...gateway('INKY', ['shared.outlook.inky.com'], /^\/link$/, hostParameter('domain')), siteOnly: true },
  gateway(
    'Microsoft Defender',
    DEFENDER.map((domain) => `mcas-proxyweb.${domain}`),
    /^\/certificate-checker$/,
    parameter('originalUrl'),
  ),
  proxy(gateway('Microsoft Defender', DEFENDER, ANY_PATH, proxied(2, /^Mcas/))),
  proxy(gateway('Netskope', ['rproxy.goskope.com'], ANY_PATH, proxied(3, /^$/))),

  // SES also writes `/CL0/` links on a sender's own host. Any site can imitate those, so they stay wrapped.
  mailer('Amazon SES', ['awstrack.me'], /^\/L0\//, escapedSegment(/^\/L0\/([^/]+)/)),
  mailer('GovDelivery', ['govdelivery.com'], /^\/CL0\//, escapedSegment(/^\/CL0\/([^/]+)/)),
  mailer('Azure', ['safelink.emails.azure.net'], /^\/redirect\/?$/, parameter('destination')),
  mailer('Mandrill', ['mandrillapp.com'], /^\/track\/click\//, decoded(parameter('p'), mandrillTarget)),
  mailer('Postmark', ['click.pstmrk.it', 'track.pstmrk.it'], /^\/\d+[a-z]{0,3}\//, postmarkTarget),

  {
    name: 'Google Ads',
    kind: 'advert',
    hosts: ['googleadservices.com', 'g.doubleclick.net'],
    path: /^\/(?:(?:pagead\/)?aclk|pcs\/click)$/,
    read: parameter('adurl'),
  },

  {
    name: 'Google Ads',
    kind: 'advert',
    hosts: ['clickserve.dartsearch.net'],
    path: /^\/link\/click$/,
    read: parameter('ds_dest_url'),
  },

  {
    name: 'Google Ads',
    kind: 'advert',
    hosts: ['doubleclick.net'],
    path: /^\/(?:ddm\/)?(?:track)?clk[/;]/,
    read: wholeQuery,
  },

  redirector('Google', ['google.*'], /^\/url$/, parameter('q', 'url')),
  redirector('Google Ads', ['google.*'], /^\/aclk$/, parameter('adurl')),
  proxy(
    redirector(
      'Google AMP',
      ['google.*'],
      /^\/amp\//,
      decoded(escapedSegment(/^\/amp\/(?:a\/)?(.+)/), ampTarget),
    ),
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
  // One entry holds both forms, because a translated page sends its links to other sites through `/website`.
  proxy({
    ...redirector('Google Translate', ['translate.goog', 'google.*'], ANY_PATH, translatedPages),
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
  { ...redirector('WhatsApp', ['l.wl.co'], /^\/l\/?$/, parameter('u')), owner: 'Meta' },
  redirector('Yahoo', ['r.search.yahoo.com'], /\/RU=/, pathParameter('RU')),
  redirector('Bluesky', ['go.bsky.app'], /^\/redirect$/, parameter('u')),
  redirector('Tumblr', ['t.umblr.com'], /^\/redirect$/, parameter('z')),
  redirector('SoundCloud', ['gate.sc'], /^\/$/, parameter('url')),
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
