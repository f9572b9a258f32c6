import browser from 'webextension-polyfill';
import { t, translate } from '../platform/i18n';
import type { WarningCount } from '../platform/requests';
import { askFrame, TOP_FRAME } from '../platform/send';
import { isWarning } from '../rules/finding';
import type { Link } from '../url/link';
import { sentencesFor } from '../verdict/sentences';
import { isWorthReading } from '../verdict/visit';
import type { CurrentProfile } from './profile';
import { addressOf, judgeTab } from './tab';

/** Long enough for the frames of a tab to answer, so that the badge doesn't flicker through partial sums. */
const SETTLE_MS = 80;
/** A count is forgotten after this long. A frame that answers later with warnings starts a new count. */
const LONGEST_COUNT_MS = 10_000;
const LONGEST_READ_MS = 1000;
const COLOURS = { caution: '#9a5b00', danger: '#c4262e' };

interface Count {
  readonly tallies: Map<number, WarningCount>;
  painting?: ReturnType<typeof setTimeout> | undefined;
  /** A change came in after the frames were asked. */
  stale?: boolean;
}

export interface Badge {
  /** Asks the tab's frames, or only one, for their warnings, and shows the sum. */
  readonly recount: (tabId: number, frameId?: number) => void;
  /**
   * Like `recount`, but asks only the top frame if the tab has no warnings yet. Call it when only the verdict on the
   * tab's own address can have become a warning.
   */
  readonly refresh: (tabId: number) => Promise<void>;
  /** Records a frame's new count. The other frames are asked again only if their counts have been forgotten. */
  readonly takeChange: (tabId: number, frameId: number, tally: WarningCount) => void;
}

/** Asks the top frame for its page's facts. A page that is too busy to answer in time is judged by its address alone. */
function pageIn(tabId: number): Promise<Link | undefined> {
  const givingUp = new Promise<undefined>((resolve) => setTimeout(resolve, LONGEST_READ_MS));
  return Promise.race([askFrame(tabId, { type: 'own-page' }, TOP_FRAME), givingUp]);
}

async function paint(
  tabId: number,
  tallies: readonly WarningCount[],
  profile: CurrentProfile,
): Promise<void> {
  const [{ judge, settings, tables }, address] = await Promise.all([profile(), addressOf(tabId)]);
  const byAddress = judgeTab(address, judge, settings);
  const read = isWorthReading(byAddress?.hops.at(-1)) ? await pageIn(tabId) : undefined;
  const page = read && read.href === address ? judge(read) : byAddress;
  const pageWarning = page && isWarning(page.level) ? page.findings[0] : undefined;
  const links = page ? tallies.reduce((sum, { warnings }) => sum + warnings, 0) : 0;
  const total = links + (pageWarning ? 1 : 0);
  const danger = page?.level === 'danger' || tallies.some(({ dangers }) => dangers > 0);
  const summary = [
    !tables && t('finding.not-checked.damaged'),
    pageWarning && sentencesFor(pageWarning, translate, true).headline,
    links > 0 && t('badge.links', { count: links }),
  ];
  const text = !tables ? '?' : total === 0 ? '' : total > 999 ? '999+' : String(total);
  await Promise.all([
    browser.action.setBadgeText({ tabId, text }),
    browser.action.setTitle({ tabId, title: [t('name'), ...summary].filter(Boolean).join('\n') }),
    text &&
      browser.action.setBadgeBackgroundColor({ tabId, color: danger ? COLOURS.danger : COLOURS.caution }),
    text && browser.action.setBadgeTextColor({ tabId, color: '#ffffff' }),
    // The tab may have closed meanwhile.
  ]).catch(() => undefined);
}

export function createBadge(profile: CurrentProfile): Badge {
  /** Only the counts under way. Every count starts from nothing, so a stopped worker loses nothing. */
  const counts = new Map<number, Count>();

  function paintSoon(tabId: number, count: Count): void {
    count.painting ??= setTimeout(() => {
      count.painting = undefined;
      void paint(tabId, [...count.tallies.values()], profile);
      if (count.stale) recount(tabId);
    }, SETTLE_MS);
  }

  function recount(tabId: number, frameId?: number): void {
    const current = counts.get(tabId);
    if (current?.painting !== undefined) {
      current.stale ||= frameId === undefined;
      return;
    }
    const count: Count = { tallies: new Map() };
    counts.set(tabId, count);
    setTimeout(() => counts.get(tabId) === count && counts.delete(tabId), LONGEST_COUNT_MS);
    void askFrame(tabId, { type: 'count' }, frameId);
    paintSoon(tabId, count);
  }

  function takeChange(tabId: number, frameId: number, tally: WarningCount): void {
    const count = counts.get(tabId);
    if (!count) return recount(tabId);
    count.tallies.set(frameId, tally);
    paintSoon(tabId, count);
  }

  return {
    recount,
    async refresh(tabId) {
      // If nothing has been counted, no child frame has a warning that could go, and asking hundreds of frames is
      // costly.
      const shown = await browser.action.getBadgeText({ tabId }).catch(() => '');
      recount(tabId, shown || counts.get(tabId)?.tallies.size ? undefined : TOP_FRAME);
    },
    takeChange,
  };
}
