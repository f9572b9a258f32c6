import { setOf } from './set-of';

/** Services that give each paying customer a subdomain, which is often the customer's brand. */
export const BUSINESS_PLATFORMS = setOf(`
  sharepoint.com onmicrosoft.com b2clogin.com dynamics.com powerappsportals.com okta.com oktapreview.com
  okta-emea.com auth0.com onelogin.com atlassian.net zendesk.com freshdesk.com freshservice.com
  service-now.com force.com salesforce.com salesforce-sites.com site.com custhelp.com helpshift.com helpscoutdocs.com
  myworkday.com myworkdayjobs.com taleo.net icims.com avature.net eightfold.ai csod.com bamboohr.com
  recruitee.com teamtailor.com gupy.io myworkdaysite.com slack.com zoom.us webex.com box.com
  qualtrics.com medallia.com statuspage.io instructure.com docebosaas.com skilljar.com coupahost.com
  gcs-web.com q4web.com mediaroom.com prezly.com uservoice.com canny.io narvar.com aftership.com
  cashstar.com benevity.org corporateperks.com perkspot.com softonic.com uptodown.com aptoide.com
  fandom.com edgekey.net edgesuite.net akamaized.net akadns.net cloudflare.net
`);

/** Hosts that keep copies of other sites' pages. */
export const ARCHIVES = setOf(`
  web.archive.org archive.today archive.ph archive.is archive.li archive.md archive.vn archive.fo
  perma.cc ghostarchive.org webcitation.org www.webcitation.org megalodon.jp
`);

/** Services that generate every name that they hand out, so that the name says nothing of who uses it. */
export const NAMING_SERVICES = setOf(`
  trycloudflare.com r2.dev cloudfront.net amplifyapp.com azurestaticapps.net replit.dev dweb.link w3s.link
  awsapprunner.com cprapid.com plesk.page hostingersite.com mybluehost.me cloudwaysapps.com mytemp.website
  cloudworkstations.dev devtunnels.ms
`);

const PROXY = /(?:^|\.)(?:ez|lib|e)?proxy[\w-]*(?:\.[\w-]+)?$/;
/** Where universities have no suffix to themselves, they are told by their names. */
const UNIVERSITY =
  /^(?:(?:uni|univ|tu|fu|hs|fh|u)-[a-z-]+|u[a-z]+)\.(?:de|at|ch|fr|be|nl|it|es|pt|ca|se|no|fi|dk|cz)$/;

/** A library's proxy puts each publisher's host in front of its own. OCLC runs such proxies for many libraries. */
export function isLibraryProxy(subdomain: string, domain: string): boolean {
  if (domain === 'oclc.org') return true;
  return subdomain.includes('proxy') && PROXY.test(subdomain) && UNIVERSITY.test(domain);
}

/** Files, pages and short links that anyone can put on a brand's own domain. */
const USER_PATHS: readonly (readonly [host: string, path: RegExp])[] = [
  ['1drv.ms', /^\/./],
  ['we.tl', /^\/./],
  ['adobe.ly', /^\/./],
  ['dropbox.com', /^\/(?:s|sh|scl|t)\//],
  ['wetransfer.com', /^\/downloads\//],
  ['canva.com', /^\/design\//],
  ['linkedin.com', /^\/slink/],
  ['app.box.com', /^\/s\//],
  ['github.com', /^\/(?:user-attachments|[^/]+\/[^/]+\/(?:releases\/download|raw|files))\//],
  ['icloud.com', /^\/(?:iclouddrive|notes|pages)\//],
];
const USER_CONTENT = new Map(
  USER_PATHS.flatMap(([host, path]) => [host, `www.${host}`].map((name) => [name, path])),
);

export function hostsUserContent(url: URL): boolean {
  return USER_CONTENT.has(url.hostname);
}

export function isUserContent(url: URL): boolean {
  return USER_CONTENT.get(url.hostname)?.test(url.pathname + url.search) ?? false;
}

/** Buckets and peer-to-peer gateways, which serve files and run no programs. */
const OPEN_STORAGE =
  /(?:^|\.)(?:r2\.dev|s3[\w.-]*\.amazonaws\.com|(?:firebase)?storage\.(?:googleapis|cloud\.google)\.com|core\.windows\.net|digitaloceanspaces\.com|linodeobjects\.com|backblazeb2\.com|wasabisys\.com|contabostorage\.com|appdomain\.cloud|aliyuncs\.com|myqcloud\.com|(?:cloudflare-)?ipfs\.(?:io|com)|(?:dweb|w3s|nftstorage)\.link|arweave\.net)$/;

export function isOpenStorage({ hostname }: URL): boolean {
  // Only the end can match, and a padded host would make the search slow.
  return OPEN_STORAGE.test(hostname.slice(-100));
}

/** Package indexes and mirrors have these in their paths, as part of a module's name. */
export const CODE_HOSTS = setOf('github.com gitlab.com bitbucket.org');

/**
 * Products that firms run on their own servers, by brand, with the subdomains that they give them. Link text may
 * name the brand there.
 */
export const SELF_HOSTED: ReadonlyMap<string, RegExp> = new Map([
  ['GitLab', /^git/],
  ['Outlook', /^(?:outlook|owa|(?:web)?mail|exchange)/],
  ['Atlassian', /^(?:jira|confluence|wiki)/],
  ['Microsoft Office', /^(?:sharepoint|intranet)/],
]);

/** The products whose sign-in page is honestly found on a customer's own domain, as a page's title names them. */
export const RUN_BY_CUSTOMERS = setOf(
  'gitlab github outlook outlookweb sharepoint atlassian bitwarden okta salesforce zoho rackspace',
);

/** Site builders and hosts of static pages. */
const PAGES_ONLY =
  /\.(?:github\.io|gitlab\.io|pages\.dev|workers\.dev|netlify\.app|vercel\.app|web\.app|firebaseapp\.com|surge\.sh|weebly(?:site)?\.com|wixsite\.com|webflow\.io|blogspot\.com|square\.site|godaddysites\.com)$/;

/** Nobody can run a mail server or a code host there. */
export function hostsNoServers(url: URL): boolean {
  return isOpenStorage(url) || PAGES_ONLY.test(url.hostname);
}
