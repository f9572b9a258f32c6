import type { JSX } from 'preact';
import { serviceAt } from '../../knowledge/services';
import { t } from '../../platform/i18n';
import type { Verdict } from '../../verdict/verdict';

/** Links to the page on which a shortener says where a link goes, if it has one. */
export function Preview({ verdict: { hops } }: { verdict: Verdict }): JSX.Element | null {
  const url = hops.at(-1)?.address.url;
  const id = url && /^\/([\w-]+)$/.exec(url.pathname)?.[1];
  const preview = id && serviceAt(url.hostname).preview;
  if (!preview) return null;
  return (
    <a class="preview" href={preview.replace('*', id)} target="_blank" rel="noreferrer">
      {t('hops.preview', { site: url.hostname })}
    </a>
  );
}
