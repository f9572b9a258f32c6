// docs/architecture.md has a diagram of the messages that check a page.
import { t } from '../platform/i18n';
import type { PageCheck, PageWarning, SecretField, WorkerReply } from '../platform/messages';
import type { Profile } from '../platform/profile';
import type { Card, RequestOf, Waiver } from '../platform/requests';
import { askFrame, TOP_FRAME } from '../platform/send';
import { isWarning } from '../rules/finding';
import { SECRETS, type Link } from '../url/link';
import { pagesAsking } from '../verdict/frame';
import { forDisplay } from '../verdict/sentences';
import type { Verdict } from '../verdict/verdict';
import { isWorthReading } from '../verdict/visit';
import { inject, type Sender } from './inject';
import { settingsForFrame } from './score';
import { waive, type WorkerState } from './state';
import { addressOf, judgeTab } from './tab';
import { brokenPromiseAt, handoverIn } from './trail';
import { warningBy, wordCard } from './warning';

/** The warning for the first of `pages` that has one. `reword` can change a card, or return null to skip it. */
function firstWarning(
  pages: readonly Link[],
  tab: Link,
  profile: Profile,
  reword: (card: Card) => Card | null = (card) => card,
): PageWarning | undefined {
  for (const page of pages) {
    const warning = warningBy(profile, (judge) => {
      const verdict = judge(page);
      return isWarning(verdict.level)
        ? reword(wordCard(verdict, page.href === tab.href || 'frame', profile.policy))
        : null;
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
    const found = firstWarning(pages, tab, profile, (card) =>
      waivedOn(card.site).includes('secret') ? null : { ...card, advice: adviceAt(field, card) },
    );
    if (found) fields[field] = found;
  }
  return fields;
}

const needsReader = ({ level, hops }: Verdict): boolean => isWarning(level) || isWorthReading(hops.at(-1));

/** Gives a frame the reader, unless somebody vouches for both its page and the tab's. */
export async function meetPage(
  { page }: RequestOf<'meet-page'>,
  sender: Sender,
  state: WorkerState,
): Promise<WorkerReply<'meet-page'>> {
  const [tabAddress, profile] = await Promise.all([addressOf(sender.tabId), state.profile()]);
  const tab = judgeTab(tabAddress, profile.judge, profile.settings);
  if (tab && [tab, profile.judge({ href: page, role: 'page' })].some(needsReader))
    await inject('page-reader', sender);
  return { settings: settingsForFrame(tab, profile) };
}

export async function checkPage(
  { page: address, facts, mayBeHop }: RequestOf<'check-page'>,
  { tabId, frameId }: Sender,
  state: WorkerState,
): Promise<PageCheck> {
  const isTop = frameId === TOP_FRAME;
  const [tabAddress, profile, trail] = await Promise.all([
    addressOf(tabId),
    state.profile(),
    isTop ? state.trails.read(tabId) : undefined,
  ]);
  const { judge, policy } = profile;
  const settings = settingsForFrame(judgeTab(tabAddress, judge, profile.settings), profile);
  if (!settings.active || tabAddress === undefined) return { settings, fields: {} };
  if (trail?.latest.link?.isAnyway)
    await waive(state, tabId, forDisplay(judge({ href: address, role: 'page' }).site?.id ?? ''), ['stop']);

  const [waivers, above] = await Promise.all([
    state.waivers.read(tabId),
    isTop ? undefined : askFrame(tabId, { type: 'own-page' }, TOP_FRAME),
  ]);
  const promise = trail && brokenPromiseAt(address, trail, judge);
  // A person who has gone past a warning in this tab may not be coming from an honest checkout.
  const handover = trail && waivers.length === 0 ? handoverIn(trail, judge) : undefined;
  const frame: Link = { href: address, role: 'page', visit: { facts, promise, handover } };
  const onArrival = mayBeHop ? { ...frame, visit: { facts, handover } } : frame;
  const waivedOn: WaivedOn = (site) =>
    waivers.flatMap(([on, waiver]) =>
      on === site && (policy.allowOpenAnyway || waiver === 'notice') ? waiver : [],
    );
  const tab = isTop ? frame : (above ?? { href: tabAddress, role: 'page' });
  const arrival = isTop ? firstWarning([onArrival], tab, profile) : undefined;
  return {
    settings,
    promise,
    handover,
    arrival: arrival && { ...arrival, waived: waivedOn(arrival.warning.card.site) },
    fields: settings.clickGuard ? warningsAtFields(frame, tab, profile, waivedOn) : {},
  };
}
