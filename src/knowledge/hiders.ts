import { list } from './list';

/** Services that keep a link's destination on their own servers. */
export type Hider = 'shortener' | 'tracker' | 'gateway';

const SHORTENERS = list(`
  bit.ly bitly.com j.mp t.co tinyurl.com goo.gl ow.ly buff.ly is.gd v.gd cutt.ly rebrand.ly rb.gy t.ly
  shorturl.at tiny.cc s.id bl.ink short.io short.gy lnkd.in fb.me dlvr.it ift.tt trib.al wp.me db.tt
  amzn.to a.co aka.ms g.co apple.co spoti.fi vk.cc clck.ru t.cn url.cn x.gd qrco.de hubs.ly hubs.la
  eepurl.com mailchi.mp adf.ly bit.do po.st shar.es flip.it zpr.io geni.us app.link page.link onelink.me
`);

const TRACKERS = list(`
  sendgrid.net list-manage.com mandrillapp.com hubspotlinks.com hubspotemail.net hs-sales-engage.com
  rs6.net createsend.com createsend1.com cmail19.com cmail20.com exacttarget.com exct.net mailgun.org
  mjt.lu sendibt2.com sendibt3.com sendibm1.com sendibm3.com klclick.com klclick1.com klclick3.com
  pstmrk.it awstrack.me sparkpostmail.com spgo.io mlsend.com aweber.com convertkit-mail.com
  convertkit-mail2.com acemlna.com acemlnb.com emltrk.com icptrack.com e2ma.net mkt.com en25.com
  pardot.com govdelivery.com lnks.gd mailtrack.io customeriomail.com intercom-clicks.com
  doubleclick.net googleadservices.com linksynergy.com anrdoezrs.net dpbolvw.net jdoqocy.com
  kqzyfj.com tkqlhce.com qksrv.net awin1.com shareasale.com skimresources.com redirectingat.com
  viglink.com tradedoubler.com outbrain.com taboola.com sjv.io pxf.io
`);

/** Shorteners that only their owner can make links on, or that lead only to its pages. */
export const CLOSED_SHORTENERS: ReadonlyMap<string, string> = new Map([
  ['amzn.to', 'Amazon'],
  ['a.co', 'Amazon'],
  ['aka.ms', 'Microsoft'],
  ['g.co', 'Google'],
  ['apple.co', 'Apple'],
  ['spoti.fi', 'Spotify'],
  ['db.tt', 'Dropbox'],
]);

const GATEWAYS = list('mimecast.com mimecastprotect.com');

export function hiderAt(domain: string): Hider | null {
  if (SHORTENERS.has(domain)) return 'shortener';
  return TRACKERS.has(domain) ? 'tracker' : GATEWAYS.has(domain) ? 'gateway' : null;
}

/** The paths of mailing services that run under each sender's own domain: SendGrid, Mailchimp, HubSpot, SparkPost. */
export function isTrackerPath({ hostname, pathname, search }: URL): boolean {
  // Others say what they are in their name, and keep the link in one long token.
  if (/^(?:click\w*|clk|trk|track(?:ing)?|links?)\./.test(hostname) && /[\w-]{24}/.test(pathname + search))
    return true;
  if (pathname.endsWith('/click')) return /^\?(?:upn|u)=/.test(search);
  return /^\/(?:e3t\/|e2t\/|f\/a\/[\w-]{20,}~~\/)/.test(pathname);
}
