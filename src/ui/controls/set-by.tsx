import { Lock } from 'lucide-preact';
import { createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { t } from '../../platform/i18n';

/** The organisation's name, if its policy gives one. A card never shows it, since the web page could read it. */
export const Organization = createContext('');

/** Stands beside what a policy has decided, and says whose policy that is. */
export function SetBy(): JSX.Element {
  const organization = useContext(Organization);
  return (
    <span class="set-by">
      <Lock size={13} aria-hidden />
      {organization ? t('policy.set-by.named', { organization }) : t('policy.set-by.unnamed')}
    </span>
  );
}
