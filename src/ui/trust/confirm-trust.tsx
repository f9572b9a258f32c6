import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { t, translate } from '../../platform/i18n';
import type { Handoff } from '../../platform/messages';
import { askWorker } from '../../platform/send';
import { forDisplay, lineFor } from '../../verdict/sentences';
import { Masthead } from '../controls/masthead';
import { editList, useProfile } from '../profile';

async function closeTab(): Promise<void> {
  const { id } = await browser.tabs.getCurrent();
  if (id !== undefined) await browser.tabs.remove(id);
}

/** Asks whether to trust a site that has warned. A web page can't cover this page, or steer a click on it. */
export function ConfirmTrust(): JSX.Element | null {
  const profile = useProfile();
  const [page, setPage] = useState<Handoff | null>();
  const [refusal, setRefusal] = useState('');
  useEffect(() => void askWorker({ type: 'take-handoff' }).then((link) => setPage(link ?? null)), []);
  if (!profile || page === undefined) return null;

  const [worst] = page && 'href' in page ? profile.judge(page).findings : [];
  const site = profile.policy.allowTrust ? worst?.trust : undefined;
  const trust = (entry: string): Promise<void> =>
    editList('add', 'trustedSites', [entry]).then((why) => (why ? setRefusal(why) : closeTab()));
  return (
    <>
      <Masthead title={t('guard.trust')} />
      <main class="tool welcome">
        {worst && site ? (
          <section class="result" aria-labelledby="question">
            <h2 id="question">{t('trust.question', { site: forDisplay(site) })}</h2>
            <p class="muted">{lineFor(worst, translate, true)}</p>
            <p class="actions">
              <button type="button" class="primary" onClick={() => void closeTab()}>
                {t('trust.cancel')}
              </button>
              <button type="button" onClick={() => void trust(site)}>
                {t('trust.confirm')}
              </button>
            </p>
            <p role="alert">{refusal}</p>
          </section>
        ) : (
          <p>{t('trust.nothing')}</p>
        )}
      </main>
    </>
  );
}
