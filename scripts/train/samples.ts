import { setOf } from '../../src/knowledge/set-of';
import type { Tables } from '../../src/knowledge/tables';
import { createExplainer } from '../../src/verdict/explanation';
import { createJudge } from '../../src/verdict/judge';

/** Written with the tables. A test scores the hosts again, and so notices a change of the features that needs a new fit. */
export const SAMPLES_FILE = 'tests/unit/score/sample-scores.json';

/** Made-up hosts that between them give every feature a value. */
export const SAMPLE_HOSTS = setOf(`
  quiet-harbour-pottery.org xqzvkr.cn 48213-shop.top wallet-validate.weebly.com login.tanuki.co.jp.quietmeadow.net
  hafenbäckerei-nord.de a.b.quietmeadow.co.uk www.mail.quietmeadow.xyz paypal-billing.sbs netlfix-garden.com
  micr0soft-help.info chase.quietmeadow.icu rakuten-jp.shop moonplay.lu coinbase.zone xqmetamaskzq.pages.dev
  steamcomunitty-gift.ru nètflix-films.top dhl-parcel-fee.cfd toll.org-quietmeadow.vip
`);

export function sampleScores(tables: Tables): Record<string, number | null> {
  const [judge, explain] = [createJudge(tables), createExplainer(tables)];
  return Object.fromEntries(
    Array.from(SAMPLE_HOSTS, (host) => [host, explain(judge({ href: `https://${host}/` }).site!).score]),
  );
}
