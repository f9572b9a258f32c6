// docs/architecture.md has a diagram of the messages that check a page.
import browser from 'webextension-polyfill';
import { t } from '../platform/i18n';
import type { PageCheck, PageWarning, SecretField } from '../platform/messages';
import type { Profile } from '../platform/profile';
import type { Card, RequestOf, Waiver } from '../platform/requests';
import { askFrame, TOP_FRAME } from '../platform/send';
import { isWarning } from '../rules/finding';
import { SECRETS, type Link } from '../url/link';
import { pagesAsking } from '../verdict/frame';
import type { Judge } from '../verdict/judge';
import { forDisplay } from '../verdict/sentences';
import type { Verdict } from '../verdict/verdict';
import { isWorthReading } from '../verdict/visit';
import type { Journey } from './journeys';
import { settingsForFrame } from './score';
import type { WorkerState } from './state';
import { addressOf, judgeTab } from './tab';
import { warningBy, wordCard } from './warning';

/**
 * Returns the text of the link that led here, if neither the link's address, nor any redirect on the way, nor this page
 * matches what the text promised.
 */
function openPromise({ link, passed }: Journey, landing: string, judge: Judge): string | undefined {
  const { text: promise, href, base, page = '' } = link;
  const siteAt = (address: string): string | undefined => judge({ href: address }).site?.id;
  // A site may label links to its own pages however it likes, as a blog does with its tags.
  if (!promise || siteAt(page) === siteAt(landing)) return undefined;
  const breaks = (stop: string): boolean =>
    judge({ href: stop, base, visit: { promise } }).isPromiseBroken === true;
  return [href, ...passed, landing].every(breaks) ? promise : undefined;
}

/** The warning for the first of `pages` that has one. `reword` can change a card, or return null to skip it. */
function firstWarning(
  pages: readonly Link[],
  profile: Profile,
  reword: (card: Card) => Card | null = (card) => card,
): PageWarning | undefined {
  for (const page of pages) {
    const warning = warningBy(profile, (judge) => {
      const verdict = judge(page);
      return isWarning(verdict.level) ? reword(wordCard(verdict, true, profile.policy)) : null;
    });
    if (warning) return { warning, page };
  }
  return undefined;
}

function adviceAt(field: SecretField, { realSite, advice }: Card): string {
  if (field === 'user-name') return advice;
  if (field === 'phrase') return t('advice.phrase');
  return t(realSite ? 'advice.secret-real-site' : 'advice.secret', { realSite });
}

type WaivedOn = (site: string) => Waiver[];

function warningsAtFields(frame: Link, tab: Link, profile: Profile, waivedOn: WaivedOn): PageCheck['fields'] {
  const fields: PageCheck['fields'] = {};
  for (const field of [...SECRETS, 'user-name'] as const) {
    const pages = pagesAsking(frame, tab, field === 'user-name' ? undefined : field, profile.judge);
    const found = firstWarning(pages, profile, (card) =>
      waivedOn(card.site).includes('secret') ? null : { ...card, advice: adviceAt(field, card) },
    );
    if (found) fields[field] = found;
  }
  return fields;
}

const needsReader = ({ level, hops }: Verdict): boolean => isWarning(level) || isWorthReading(hops.at(-1));

function giveReader(tabId: number, frameId: number): void {
  browser.scripting
    .executeScript({
      target: { tabId, frameIds: [frameId] },
      files: ['/page-reader.js'],
      injectImmediately: true,
    })
    // The frame may be gone.
    .catch(() => undefined);
}

export async function checkPage(
  { page: address, visit, hasReader, mayBeHop, navigation }: RequestOf<'check-page'>,
  { tabId, frameId, openerTabId }: { tabId: number; frameId: number; openerTabId: number | undefined },
  state: WorkerState,
): Promise<PageCheck> {
  // Record the arrival before any `await`, since the page may already be redirecting.
  const journey = navigation && state.journeys.arrive({ ...navigation, tabId, openerTabId, address });
  const [tabAddress, profile] = await Promise.all([addressOf(tabId), state.profile()]);
  const { judge, policy } = profile;
  const tabVerdict = judgeTab(tabAddress, judge, profile.settings);
  const settings = settingsForFrame(address, tabAddress, tabVerdict, profile);
  if (!tabVerdict || tabAddress === undefined) return { settings, fields: {} };

  const verdict = judge({ href: address, role: 'page' });
  if (![verdict, tabVerdict].some(needsReader)) return { settings, fields: {} };
  if (!hasReader) giveReader(tabId, frameId);
  if (journey?.how === 'anyway') await state.waivers.add(tabId, forDisplay(verdict.site?.id ?? ''), ['stop']);

  const promise = journey ? openPromise(journey, address, judge) : visit.promise;
  const frame: Link = { href: address, role: 'page', visit: { ...visit, promise } };
  const onArrival = mayBeHop ? { ...frame, visit: { facts: visit.facts } } : frame;
  const isTop = frameId === TOP_FRAME;
  const [waivers, above] = await Promise.all([
    state.waivers.inTab(tabId),
    isTop ? frame : askFrame(tabId, { type: 'own-page' }, TOP_FRAME),
  ]);
  const waivedOn: WaivedOn = (site) =>
    waivers.flatMap(([on, waiver]) =>
      on === site && (policy.allowOpenAnyway || waiver === 'notice') ? waiver : [],
    );
  const tab = above ?? { href: tabAddress, role: 'page' };
  const arrival = isTop ? firstWarning([onArrival], profile) : undefined;
  return {
    settings,
    promise,
    arrival: arrival && { ...arrival, waived: waivedOn(arrival.warning.card.site) },
    fields: settings.clickGuard ? warningsAtFields(frame, tab, profile, waivedOn) : {},
  };
}
