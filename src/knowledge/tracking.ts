import { TRACKING_PARAMETERS } from './generated/tables';
import { setOf } from './set-of';

const NAMES = setOf(`
  ${TRACKING_PARAMETERS.join(' ')}
  dclid gbraid wbraid gad_source srsltid _ga _gl msclkid twclid ttclid yclid igshid igsh li_fat_id
`);

/** What mailing services add to tell which reader clicked. */
const READER_IDS = setOf(`
  mkt_tok mc_eid mc_cid ck_subscriber_id vgo_ee ml_subscriber ml_subscriber_hash _hsenc _hsmi __hssc __hstc __hsfp _kx __s
  vero_id vero_conv oly_anon_id oly_enc_id elqtrackid elqtrack elqaid elqat elqcampaignid sfmc_id sfmc_activityid _bhlid
  ss_email_id ss_campaign_id omnisendcontactid dm_i _ke
`);

/** A page for leaving a mailing list, or changing what it sends, has to know which reader came. */
const LIST_SETTINGS =
  /unsub|opt-?_?out|preference|subscription|abmeld|abbestell|desinscri|desabonn|descadastr/i;

/** Whether the page would stop working without this tracking parameter. */
export function isNeededAt({ hostname, pathname, search }: URL, name: string): boolean {
  return (
    READER_IDS.has(name.toLowerCase()) &&
    LIST_SETTINGS.test(hostname + pathname + search.replace(/utm_\w+=[^&]*/g, ''))
  );
}

export function isTrackingParameter(name: string): boolean {
  const lower = name.toLowerCase();
  return lower.startsWith('utm_') || NAMES.has(lower) || READER_IDS.has(lower);
}
