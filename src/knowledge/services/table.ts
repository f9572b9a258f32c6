// The hosts on which someone other than their owner can publish or forward. A change here takes effect at once.
// `npm run train` finds more of them in public lists and reports, and a kind that is given here outranks what it finds.

export type ServiceKind =
  /** Gives anyone a subdomain, though the Public Suffix List doesn't say so. */
  | 'open'
  /** Gives each paying customer a subdomain, which is often the customer's brand. */
  | 'platform'
  /** Lets anyone publish a page or a file under a path of this very host. */
  | 'shared'
  | Forwarder;

/** A service that keeps a link's destination on its own servers, so that, unlike a wrapper, it can't be unwrapped. */
export type Forwarder = 'shortener' | 'tracker' | 'gateway';

export interface Service {
  readonly kind?: ServiceKind;
  /** Only this company can make links on the shortener, or they lead only to its pages. */
  readonly closedTo?: string;
  /** The page on which a shortener says where a link goes. `*` stands for the link's id. */
  readonly preview?: string;
  /** Its pages are its users' own. Its well-known name is no warning sign, but says nothing of a page either. */
  readonly userPages?: true;
  /** The paths on a brand's own domain under which anyone can put a file, a page or a link. */
  readonly userPaths?: RegExp;
  /** What is under `userPaths` is a short link. */
  readonly shortens?: true;
  /** The start of a path that names one account. */
  readonly account?: RegExp;
  /** It runs no programs for its users. It serves `pages` as a site builder does, or `files` as a bucket does. */
  readonly servesOnly?: 'pages' | 'files';
  /** A site builder: users fill in templates, and can't build a working sign-in of their own. */
  readonly builder?: true;
  /** It only gives a name to a person's own computer, as dynamic DNS does. */
  readonly namesOnly?: true;
  /** The service generates every host name that it hands out, so the name says nothing about its user. */
  readonly generatesNames?: true;
  /** The host on which a brand's document or file service opens its users' files. */
  readonly documents?: true;
  /** It keeps copies of other sites' pages. */
  readonly archive?: true;
  /** It hosts code, so package indexes and mirrors have its name in their paths. */
  readonly code?: true;
}

export interface ServiceRow extends Service {
  /** Each covers its subdomains too, unless they have a row of their own. A host stands in one row only. */
  readonly hosts: string;
  /** Narrows the row to the host names that match. */
  readonly only?: RegExp;
}

const ANY_PATH = /^\/./;
const USER = /^\/(?!user-attachments\/)[^/]+/;
const BUCKET = /^\/(?!download\/|storage\/)[^/]+/;

export const SERVICE_ROWS: readonly ServiceRow[] = [
  {
    kind: 'shortener',
    hosts: `
      fb.me dlvr.it ift.tt vk.cc t.cn url.cn x.gd hubs.la mailchi.mp adf.ly po.st shar.es flip.it
      geni.us app.link page.link onelink.me share.google`,
  },
  { kind: 'shortener', preview: 'https://bit.ly/*+', hosts: 'bit.ly bitly.com j.mp' },
  { kind: 'shortener', preview: 'https://is.gd/*-', hosts: 'is.gd' },
  { kind: 'shortener', preview: 'https://v.gd/*-', hosts: 'v.gd' },
  { kind: 'shortener', preview: 'https://preview.tinyurl.com/*', hosts: 'tinyurl.com' },
  { kind: 'shortener', closedTo: 'Amazon', hosts: 'amzn.to a.co' },
  { kind: 'shortener', closedTo: 'Microsoft', hosts: 'aka.ms' },
  { kind: 'shortener', closedTo: 'Google', hosts: 'g.co' },
  { kind: 'shortener', closedTo: 'Apple', hosts: 'apple.co' },
  { kind: 'shortener', closedTo: 'Spotify', hosts: 'spoti.fi' },
  { kind: 'shortener', closedTo: 'Dropbox', hosts: 'db.tt' },
  {
    kind: 'tracker',
    hosts: `
      sendgrid.net list-manage.com mandrillapp.com hubspotemail.net rs6.net createsend.com createsend1.com
      cmail19.com cmail20.com exacttarget.com exct.net mailgun.org mjt.lu sendibt2.com sendibt3.com sendibm1.com
      sendibm3.com klclick.com klclick1.com klclick3.com pstmrk.it awstrack.me sparkpostmail.com spgo.io mlsend.com
      aweber.com convertkit-mail.com acemlna.com acemlnb.com emltrk.com icptrack.com e2ma.net mkt.com en25.com
      pardot.com govdelivery.com lnks.gd mailtrack.io customeriomail.com intercom-clicks.com doubleclick.net
      googleadservices.com linksynergy.com anrdoezrs.net dpbolvw.net jdoqocy.com kqzyfj.com tkqlhce.com qksrv.net
      awin1.com shareasale.com skimresources.com redirectingat.com viglink.com tradedoubler.com outbrain.com
      taboola.com sjv.io pxf.io
      sp1-brevo.net emailsys1a.net maillist-manage.eu soundestlink.com`,
  },
  { kind: 'gateway', hosts: 'mimecast.com mimecastprotect.com' },

  {
    kind: 'platform',
    hosts: `
      sharepoint.com onmicrosoft.com b2clogin.com dynamics.com okta.com oktapreview.com
      okta-emea.com auth0.com onelogin.com atlassian.net zendesk.com freshdesk.com freshservice.com service-now.com
      force.com salesforce.com salesforce-sites.com site.com custhelp.com helpshift.com helpscoutdocs.com
      myworkday.com myworkdayjobs.com taleo.net icims.com avature.net eightfold.ai csod.com bamboohr.com
      recruitee.com teamtailor.com gupy.io myworkdaysite.com slack.com zoom.us webex.com box.com qualtrics.com
      medallia.com statuspage.io instructure.com docebosaas.com skilljar.com coupahost.com gcs-web.com q4web.com
      mediaroom.com prezly.com uservoice.com canny.io narvar.com aftership.com cashstar.com benevity.org
      corporateperks.com perkspot.com softonic.com uptodown.com aptoide.com fandom.com edgekey.net edgesuite.net
      akamaized.net akadns.net cloudflare.net
      grafana.net jfrog.io jamfcloud.com snowflakecomputing.com awsapps.com`,
  },
  {
    generatesNames: true,
    hosts: `
      trycloudflare.com cloudfront.net amplifyapp.com azurestaticapps.net replit.dev awsapprunner.com cprapid.com
      plesk.page hostingersite.com mybluehost.me cloudwaysapps.com mytemp.website cloudworkstations.dev
      devtunnels.ms`,
  },
  {
    namesOnly: true,
    hosts: `
      duckdns.org ddns.net hopto.org zapto.org dyndns.org dynv6.net dedyn.io freeddns.org synology.me
      myqnapcloud.com myfritz.net freeboxos.fr ts.net`,
  },
  {
    servesOnly: 'pages',
    hosts: `
      github.io gitlab.io pages.dev workers.dev netlify.app vercel.app web.app firebaseapp.com surge.sh
      blogspot.com`,
  },
  {
    servesOnly: 'pages',
    builder: true,
    hosts: `
      weebly.com weeblysite.com wixsite.com wixstudio.com wixstudio.io editorx.io webflow.io square.site godaddysites.com
      framer.app framer.website framer.ai framer.media mystrikingly.com jimdosite.com yolasite.com site123.me carrd.co`,
  },
  { kind: 'open', hosts: 'powerappsportals.com microsoftcrmportals.com on.aws usercontent.microsoft' },

  {
    servesOnly: 'files',
    hosts: `
      core.windows.net digitaloceanspaces.com linodeobjects.com backblazeb2.com wasabisys.com contabostorage.com
      appdomain.cloud aliyuncs.com myqcloud.com ipfs.com`,
  },
  { servesOnly: 'files', generatesNames: true, hosts: 'r2.dev dweb.link w3s.link nftstorage.link' },
  {
    servesOnly: 'files',
    generatesNames: true,
    kind: 'shared',
    hosts: 'ipfs.io cloudflare-ipfs.com arweave.net',
  },
  { servesOnly: 'files', account: BUCKET, hosts: 'storage.googleapis.com storage.cloud.google.com' },
  { servesOnly: 'files', account: BUCKET, hosts: 'amazonaws.com', only: /(?:^|\.)s3/ },
  { servesOnly: 'files', account: /^\/v0\/b\/[^/]+/, hosts: 'firebasestorage.googleapis.com' },

  {
    kind: 'shared',
    hosts: `
      lookerstudio.google.com forms.gle forms.microsoft.com express.adobe.com paper.dropbox.com linktr.ee
      forms.yandex.ru forms.cloud.microsoft sway.cloud.microsoft`,
  },
  { account: /^\/(?:a\/)?(?!u\/)[^/]+\/[^/]+/, hosts: 'sites.google.com' },
  { account: /^\/\w+\/d\/(?:e\/)?[^/]+/, documents: true, hosts: 'docs.google.com' },
  { documents: true, hosts: 'drive.google.com onedrive.live.com' },
  { account: USER, hosts: 'raw.githubusercontent.com' },
  {
    userPages: true,
    hosts:
      'telegra.ph t.me mega.nz cdn.jsdelivr.net unpkg.com pastebin.com discord.gg mediafire.com archive.org',
  },
  { userPages: true, account: USER, hosts: 'gist.github.com medium.com' },
  { userPages: true, account: USER, code: true, hosts: 'gitlab.com' },
  {
    userPages: true,
    account: USER,
    code: true,
    userPaths: /^\/(?:user-attachments|[^/]+\/[^/]+\/(?:releases\/download|raw|files))\//,
    hosts: 'github.com',
  },
  { code: true, hosts: 'bitbucket.org' },
  {
    archive: true,
    hosts: `
      web.archive.org archive.today archive.ph archive.is archive.li archive.md archive.vn archive.fo perma.cc
      ghostarchive.org webcitation.org megalodon.jp`,
  },

  { userPaths: ANY_PATH, hosts: '1drv.ms we.tl adobe.ly' },
  { userPaths: /^\/(?:s|sh|scl|t)\//, hosts: 'dropbox.com' },
  { userPaths: /^\/downloads\//, hosts: 'wetransfer.com' },
  { userPaths: /^\/design\//, hosts: 'canva.com' },
  { userPaths: /^\/s\//, hosts: 'app.box.com' },
  { userPaths: /^\/(?:iclouddrive|notes|pages)\//, hosts: 'icloud.com' },
  { userPaths: /^\/slink\b/, shortens: true, hosts: 'linkedin.com' },
];
