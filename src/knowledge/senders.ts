// What the names and domains of mail's senders are like. Words are spelt as in calls-to-action.ts.
import { setOf } from './set-of';

/** Anyone can have a mailbox at a site with one of these names, under whatever suffix. */
const MAILBOX_PROVIDERS = setOf(`
  gmail googlemail outlook hotmail live msn yahoo ymail rocketmail aol icloud me mac proton protonmail pm gmx web mail email
  zohomail tutanota tuta fastmail yandex ya qq foxmail 163 126 139 sina naver daum hanmail laposte wanadoo orange sfr free
  t-online freenet bluewin libero virgilio tiscali seznam interia wp ukr uol bol terra btinternet comcast sbcglobal
  bellsouth cox bigpond xtra docomo ezweb nifty biglobe ocn so-net
`);

export function isMailboxProvider(domain: string): boolean {
  return MAILBOX_PROVIDERS.has(domain.split('.', 1).join(''));
}

/**
 * Domains that a brand uses for mail and that the table of brands lacks, each with the brand's main one. They count only in
 * email addresses. docs/ownership.md has the evidence.
 */
export const MAIL_DOMAINS: readonly (readonly [domain: string, main: string])[] = Object.entries({
  'adobe.com': 'adobe-presents.com',
  'amazon.com': 'signin.aws signup.aws amazon.com.be',
  'att.com': 'att-mail.com',
  'barclays.co.uk': 'barclayscorp.com',
  'bbva.com': 'bbvauk.com',
  'facebook.com': 'facebookenterprise.com metaenterprise.com metamail.com',
  'marriott.com': 'res-marriott.com',
  'mastercard.com': 'mastercard-email.com',
  'microsoft.com': 'mail.microsoft microsoftemail.com microsoftsupport.com',
  'paypal.com': 'paypal-communication.com',
  'samsung.com': 'samsung-mail.com',
  'slack.com': 'slack-mail.com',
  'xfinity.com': 'xfinitymobile.com',
  'yahoo.com': 'yahoo.com.co yahoo.com.my yahoo.com.ph yahoo.com.vn',
}).flatMap(([main, others]) => others.split(' ').map((other) => [other, main] as const));

/** Words for the department that a mail comes from, such as "billing" or "team". */
export const DESK_WORDS = `
  team teams billing invoice* receipt* order* account* alert* notif* message* info mail mailer no_reply do_not_reply admin* helpdesk help_desk desk
  department dept office care sales subscription* renewal* reward* refund* fraud protection resolution* safety compliance system* update* automat*
  kundenservice kundendienst sicherheit* abteilung benachrichtigung* zustellung equipo soporte seguridad servicio* atencion aviso* facturacion notificacion*
  equipe assistance securite suporte seguranca notificac* cobranca
  カスタマー センター サポート 事務局 お知らせ 運営 チーム 客户 服务 团队 通知`;

/** With one of these, a name is that of people who talk about a brand or work with it. */
export const OUTSIDER_WORDS = `
  user_group developer* meetup club fan fans community forum blog podcast weekly digest magazine expert* consult* partner* reseller agency
  repair* training tips mvp verein gruppe grupo groupe comunidad* communaute`;

/** Brands whose names are also what people are called. */
export const PERSONAL_NAMES = setOf(`
  ally ana bell celestia chase claro coles cox dana desjardins hilton huntington lake lawson lido line maya merrill renzo
  rogers santander schwab shaw solana tim wester wise zora
`);
