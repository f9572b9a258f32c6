import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../platform/i18n';
import type { Policy } from '../../platform/policy';
import { forDisplay } from '../../verdict/sentences';
import { editList } from '../profile';

/** Undefined where the policy doesn't let the person trust a site. */
export type OnTrust = ((site: string) => void) | undefined;

/** Returns a function that trusts a site, and the status line that confirms this and offers to undo it. */
export function useTrust({ allowTrust }: Policy): [trust: OnTrust, confirmation: JSX.Element] {
  const [last, setLast] = useState<{ site: string; refusal: string } | null>(null);
  const change = (kind: 'add' | 'remove', site: string): Promise<string> =>
    editList(kind, 'trustedSites', [site]);
  const confirmation = (
    <div role="status">
      {last && (
        <p class="confirmation">
          {last.refusal || t('trust.done', { site: forDisplay(last.site) })}
          {!last.refusal && (
            // The focused button was removed with its warning, so this one takes the focus.
            <button
              ref={(button) => void (document.activeElement === document.body && button?.focus())}
              type="button"
              class="small"
              onClick={() => void change('remove', last.site).then(() => setLast(null))}
            >
              {t('trust.undo')}
            </button>
          )}
        </p>
      )}
    </div>
  );
  const trust = (site: string): void =>
    void change('add', site).then((refusal) => setLast({ site, refusal }));
  return [allowTrust ? trust : undefined, confirmation];
}
