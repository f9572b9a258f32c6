import browser from 'webextension-polyfill';
import { cleanPasted } from '../input/clean';
import { suggest } from '../complete/suggest';
import { visitedLike } from '../platform/history';
import { t, translate } from '../platform/i18n';
import { isWarning } from '../rules/finding';
import { maskSecrets } from '../unwrap/secrets';
import { reveal } from '../url/characters';
import { sentencesFor, forDisplay } from '../verdict/sentences';
import { isTrusted, statusOf, type Verdict } from '../verdict/verdict';
import type { CurrentProfile } from './profile';
import type { WorkerState } from './state';

const LONGEST_SHOWN = 200;

/** Chrome reads a description as XML, and Firefox as plain text. */
function asText(description: string): string {
  return import.meta.env.FIREFOX
    ? description
    : description.replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** The verdict and the real site come first, where a long address can't push them out of sight. */
function describe({ url, verdict }: Offer): string {
  const {
    level,
    site,
    findings: [worst],
  } = verdict;
  const status = statusOf(verdict);
  const summary =
    worst && isWarning(level)
      ? t('punctuation.labelled', {
          label: t(`level.${level}`),
          text: sentencesFor(worst, translate).headline,
        })
      : t(`level.${status === 'unchecked' || isTrusted(status) ? status : 'none'}`);
  const address = reveal(maskSecrets(url).slice(0, LONGEST_SHOWN));
  return asText([site && forDisplay(site.id), summary, address].filter(Boolean).join(' · '));
}

interface Offer {
  readonly url: string;
  readonly verdict: Verdict;
}

async function offersFor(input: string, profile: CurrentProfile): Promise<Offer[]> {
  const [{ judge, settings, tables }, visited] = await Promise.all([profile(), visitedLike(input)]);
  // What was typed is judged as written, since parsing it would hide a disguised address.
  return suggest(input, tables, visited, settings.protectedSites).map(({ url, source }) => ({
    url,
    verdict: judge({ href: source === 'typed' ? cleanPasted(input).href : url }),
  }));
}

export function showHint(): void {
  void browser.omnibox.setDefaultSuggestion({ description: asText(t('omnibox.hint')) });
}

type Show = (suggestions: browser.Omnibox.SuggestResult[]) => void;

function showOffers(offers: readonly Offer[], show: Show): void {
  const [first] = offers;
  // Firefox shows a new default only on the next keystroke, where it would describe the wrong text.
  const usesDefault = first !== undefined && !import.meta.env.FIREFOX;
  if (usesDefault) void browser.omnibox.setDefaultSuggestion({ description: describe(first) });
  else showHint();
  // The content is judged again when it is chosen. Browsers drop a suggestion that equals the input, hence the space.
  show(
    offers
      .slice(usesDefault ? 1 : 0)
      .map((offer) => ({ content: `${offer.verdict.address.written} `, description: describe(offer) })),
  );
}

/** Gives the listener for what is typed. It drops the suggestions that later typing has overtaken. */
export function suggestWhileTyping(profile: CurrentProfile): (input: string, show: Show) => void {
  let latest = '';
  return (input, show) => {
    latest = input;
    void offersFor(input, profile).then((offers) => input === latest && showOffers(offers, show));
  };
}

/** Opens the chosen address. If it is dangerous or isn't a web address, opens the inspector instead to show why. */
export async function onOmniboxEnter(
  { profile, inspector, trails }: WorkerState,
  input: string,
  disposition: browser.Omnibox.OnInputEnteredDisposition,
): Promise<void> {
  const [choice] = await offersFor(input, profile);
  if (!choice || choice.verdict.level === 'danger' || !/^https?:/.test(choice.url)) {
    return inspector.open({ href: choice?.verdict.address.written ?? input });
  }
  const { url } = choice;
  if (disposition === 'currentTab') await trails.onInput(await browser.tabs.update({ url }));
  else await browser.tabs.create({ url, active: disposition === 'newForegroundTab' });
}
