import { list } from './list';

/**
 * Services that give anyone a subdomain, and that the Public Suffix List doesn't mark as doing so.
 * Its private suffixes count as free hosting too.
 */
export const FREE_HOSTING = list(`
  weebly.com weeblysite.com godaddysites.com wordpress.com tumblr.com jimdofree.com jimdosite.com
  mystrikingly.com site123.me webnode.page webnode.com yolasite.com ucoz.ru ucoz.com ucoz.net narod.ru
  000webhostapp.com epizy.com rf.gd infinityfreeapp.com 42web.io byethost.com atwebpages.com
  glitch.me surge.sh repl.co neocities.org gitbook.io tilda.ws square.site teachable.com blogspot.com
  fleek.co 4everland.app dweb.link brizy.site mobirisesite.com zyrosite.com hostingersite.com odoo.com
  webcindario.com mooo.com chickenkiller.com crabdance.com dynu.net dns04.com dns05.com 4pu.com
  ddns.info ddns.us myftp.info serveuser.com serveusers.com xip.io nip.io sslip.io serveo.net loca.lt
`);

/** Hosts where anyone can publish a page or a form under a path. They vouch for nobody. */
export const OPEN_HOSTS = list(`
  sites.google.com docs.google.com drive.google.com script.google.com lookerstudio.google.com
  storage.cloud.google.com storage.googleapis.com firebasestorage.googleapis.com forms.gle
  forms.office.com forms.microsoft.com forms.cloud.microsoft sway.office.com sway.cloud.microsoft
  customervoice.microsoft.com onedrive.live.com express.adobe.com new.express.adobe.com indd.adobe.com
  spark.adobe.com paper.dropbox.com s3.amazonaws.com ipfs.io cloudflare-ipfs.com telegra.ph linktr.ee
  form.jotform.com forms.zohopublic.com forms.yandex.ru
`);

/** Services that give each paying customer a subdomain, which is often the customer's brand. */
export const BUSINESS_PLATFORMS = list(`
  sharepoint.com onmicrosoft.com b2clogin.com dynamics.com powerappsportals.com okta.com oktapreview.com
  okta-emea.com auth0.com onelogin.com atlassian.net zendesk.com freshdesk.com freshservice.com
  service-now.com force.com salesforce.com salesforce-sites.com site.com custhelp.com helpshift.com helpscoutdocs.com
  myworkday.com myworkdayjobs.com taleo.net icims.com avature.net eightfold.ai csod.com bamboohr.com
  recruitee.com teamtailor.com gupy.io myworkdaysite.com slack.com zoom.us webex.com box.com
  qualtrics.com medallia.com statuspage.io instructure.com docebosaas.com skilljar.com coupahost.com
  gcs-web.com q4web.com mediaroom.com prezly.com uservoice.com canny.io narvar.com aftership.com
  cashstar.com benevity.org corporateperks.com perkspot.com softonic.com uptodown.com aptoide.com
  fandom.com edgekey.net edgesuite.net akamaized.net akadns.net
`);

/** Hosts that keep copies of other sites' pages. */
export const ARCHIVES = list(`
  web.archive.org archive.today archive.ph archive.is archive.li archive.md archive.vn archive.fo
  perma.cc ghostarchive.org webcitation.org www.webcitation.org megalodon.jp
`);

/** Code hosts name a site after its account, and hand a trademarked account name to its holder. */
export const ACCOUNT_HOSTING = list('github.io gitlab.io readthedocs.io sourceforge.io');

/**
 * A library's proxy puts each publisher's host in front of its own. Where universities have no suffix
 * to themselves, they are told by their names.
 */
export function isLibraryProxy(subdomain: string, domain: string): boolean {
  if (domain === 'oclc.org') return true;
  if (!subdomain.includes('proxy')) return false;
  const university =
    /^(?:(?:uni|univ|tu|fu|hs|fh|u)-[a-z-]+|(?:uni|u)[a-z]+)\.(?:de|at|ch|fr|be|nl|it|es|pt|ca|se|no|fi|dk|cz)$/;
  return /(?:^|\.)(?:ez|lib|e)?proxy[\w-]*(?:\.[\w-]+)?$/.test(subdomain) && university.test(domain);
}
