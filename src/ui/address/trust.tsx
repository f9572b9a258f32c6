import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { t } from '../../platform/i18n';
import type { Policy } from '../../platform/policy';
import { forDisplay } from '../../verdict/sentences';
import { editList } from '../profile';

/** Undefined where the policy doesn't let the person trust a site. */
export type OnTrust = ((site: string, mustConfirm: boolean) => void) | undefined;

const takeFocus = (button: HTMLElement | null): void => button?.focus();
/** The focused button was removed with its warning, so this one takes its place. */
const takeLostFocus = (button: HTMLElement | null): void =>
  void (document.activeElement === document.body && button?.focus());

/** Returns a function that trusts a site, and the line that asks first where it must, and then offers to undo it. */
export function useTrust({ allowTrust }: Policy): [trust: OnTrust, confirmation: JSX.Element] {
  const [asked, setAsked] = useState('');
  const [last, setLast] = useState<{ site: string; refusal: string } | null>(null);
  const opener = useRef<Element | null>(null);
  const change = (kind: 'add' | 'remove', site: string): Promise<string> =>
    editList(kind, 'trustedSites', [site]);
  const trust = (site: string, mustConfirm: boolean): void => {
    opener.current = document.activeElement;
    setAsked(mustConfirm ? site : '');
    setLast(null);
    if (!mustConfirm) void change('add', site).then((refusal) => setLast({ site, refusal }));
  };
  const cancel = (): void => {
    setAsked('');
    if (opener.current instanceof HTMLElement) opener.current.focus();
  };
  const confirmation = (
    <div role="status">
      {asked && (
        <div key={asked} class="confirmation question" role="group" aria-labelledby="trust-question">
          <p id="trust-question">{t('trust.question', { site: forDisplay(asked) })}</p>
          <button ref={takeFocus} type="button" class="primary" onClick={cancel}>
            {t('trust.cancel')}
          </button>
          {/* The second click of a double click on "Trust" must not count as confirmation. */}
          <button type="button" class="link" onClick={({ detail }) => detail < 2 && trust(asked, false)}>
            {t('trust.confirm')}
          </button>
        </div>
      )}
      {last && (
        <p class="confirmation">
          {last.refusal || t('trust.done', { site: forDisplay(last.site) })}
          {!last.refusal && (
            <button
              ref={takeLostFocus}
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
  return [allowTrust ? trust : undefined, confirmation];
}
