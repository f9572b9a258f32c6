import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { suggest } from '../../complete/suggest';
import { mayReadHistory, requestHistory, visitedLike } from '../../platform/history';
import { t } from '../../platform/i18n';
import type { Profile } from '../../platform/profile';
import { maskSecrets } from '../../unwrap/secrets';
import { statusOf } from '../../verdict/verdict';
import { LevelChip } from '../controls/level';
import { Raw } from '../controls/raw';
import { SiteName } from '../controls/site-name';
import { changeSettings } from '../profile';

/** Moves focus with the arrow keys, from the field down through the suggestions and back. */
export function stepThroughSuggestions(event: KeyboardEvent): void {
  const stops = [...document.querySelectorAll<HTMLElement>('#subject, .suggestions li button')];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const next = step && stops[stops.findIndex((stop) => stop === event.target) + step];
  if (!next) return;
  event.preventDefault();
  next.focus();
}

export function Suggestions({
  input,
  profile,
  onChoose,
}: {
  input: string;
  profile: Profile;
  onChoose: (url: string) => void;
}): JSX.Element | null {
  const { judge, settings, tables } = profile;
  const [permitted, setPermitted] = useState(true);
  const [visited, setVisited] = useState<readonly string[]>([]);
  useEffect(() => void mayReadHistory().then(setPermitted), []);
  useEffect(() => {
    const stop = new AbortController();
    void visitedLike(input).then((urls) => stop.signal.aborted || setVisited(urls));
    return () => stop.abort();
  }, [input, permitted]);

  // A whole URL needs no expanding; the result below already shows how the browser reads it.
  const suggestions = suggest(input, tables, visited, settings.protectedSites).filter(
    ({ url, source }) =>
      source !== 'typed' ||
      (url !== input && /^[\w.-]+(?:[:/][^\s@\\[]*)?$/.test(input) && !input.includes('://')),
  );
  if (suggestions.length === 0) return null;
  const answerOffer = (): void => void changeSettings({ kind: 'set', preferences: { historyOffered: true } });
  return (
    <div class="suggestions" onKeyDown={stepThroughSuggestions}>
      <ul aria-label={t('suggest.title')}>
        {suggestions.map(({ url, source }) => {
          const verdict = judge({ href: source === 'typed' ? input : url });
          const [{ site }, status] = [verdict, statusOf(verdict)];
          return (
            <li key={url}>
              <button type="button" onClick={() => onChoose(url)}>
                <Raw text={maskSecrets(url).slice(0, 200)} />
                <span class="muted">{t(`suggest.${source}`)}</span>
                {site && <SiteName id={site.id} />}
                <LevelChip short status={status === 'note' ? 'none' : status} />
              </button>
            </li>
          );
        })}
      </ul>
      {!permitted && !settings.historyOffered && (
        <p class="offer">
          <span>{t('suggest.offer')}</span>
          <button
            type="button"
            class="small"
            onClick={() => void requestHistory().then(setPermitted).finally(answerOffer)}
          >
            {t('unchecked.allow')}
          </button>
          <button type="button" class="small" onClick={answerOffer}>
            {t('suggest.decline')}
          </button>
        </p>
      )}
    </div>
  );
}
