// What the names of mail's senders are like. Words are spelt as in calls-to-action.ts.
import { setOf } from './set-of';

/** Words for the department that a mail comes from, such as "billing" or "team". */
export const DESK_WORDS = `
  team teams support partner* store reply billing invoice* receipt* order* account* alert* notif* message* info mail mailer no_reply do_not_reply admin* helpdesk help_desk desk
  department dept office care sales subscription* renewal* reward* refund* fraud protection resolution* safety compliance system* update* automat*
  kundenservice kundendienst sicherheit* abteilung benachrichtigung* zustellung equipo soporte seguridad servicio* atencion aviso* facturacion notificacion*
  equipe assistance securite suporte seguranca notificac* cobranca
  カスタマー センター サポート 事務局 お知らせ 運営 チーム 客户 服务 团队 通知 Служба служба поддержки Поддержка поддержка`;

/** Soon after a brand's name, one of these makes it the name of people who talk about the brand. */
export const OUTSIDER_WORDS = `
  user_group developer* meetup fan_club fans forum blog podcast weekly digest magazine tips repair* agency
  agentur agence agencia verein gruppe grupo groupe`;

/** Brands whose names are also what people are called. */
export const PERSONAL_NAMES = setOf(`
  ally ana bell celestia chase claro coles cox dana desjardins hilton huntington lake lawson lido line maya merrill renzo
  rogers santander schwab shaw solana tim wester wise zora
`);
