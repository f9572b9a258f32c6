import type { FrameSettings, Scores } from '../platform/messages';
import type { Profile } from '../platform/profile';
import type { RequestOf } from '../platform/requests';
import { isWarning } from '../rules/finding';
import { destinationOf } from '../unwrap/hop';
import { pageOfFrame } from '../verdict/frame';
import type { Verdict } from '../verdict/verdict';
import { cardWithPath, lineCard, warningBy, wordCard } from './warning';
import type { CurrentProfile } from './profile';
import { addressOf, judgeTab } from './tab';

/** `tab` is the verdict on the tab's own address, or null where Whereto does nothing. */
export function settingsForFrame(tab: Verdict | null, { settings, tables }: Profile): FrameSettings {
  return {
    active: tab !== null,
    // With damaged tables no link warns, so each must say that it wasn't checked.
    hoverCard: tables || settings.hoverCard === 'never' ? settings.hoverCard : 'all',
    clickGuard: settings.clickGuard,
    guardCautions: settings.guardCautions,
  };
}

/** Whether it matters what can really be seen of a link's text: the link warns, or nobody vouches for its end. */
function isInDoubt({ level, hops, site }: Verdict): boolean {
  const last = hops.at(-1);
  return isWarning(level) || (site !== null && last !== undefined && destinationOf(last, null) !== 'known');
}

/** `ownPage` is the address of the welcome page, whose example links are scored like any others. */
export async function score(
  { page: frameAddress, base, links, attention }: RequestOf<'score'>,
  tabId: number,
  currentProfile: CurrentProfile,
  ownPage?: string,
): Promise<Scores> {
  const [tabAddress, profile] = await Promise.all([ownPage ?? addressOf(tabId), currentProfile()]);
  const { judge, policy } = profile;
  const settings = settingsForFrame(judgeTab(tabAddress, judge, profile.settings), profile);
  if (!settings.active || tabAddress === undefined) return { settings, cards: [], doubts: [] };

  const page = pageOfFrame(frameAddress, tabAddress, judge);
  const wantsAll = attention && settings.hoverCard === 'all';
  const wantsEnd = attention && profile.settings.showsEnd;
  const doubts = new Set<number>();
  const cards = links.flatMap(({ href, text, role, cut }, index): Scores['cards'] => {
    const link = { href, text, role, cut, page, base };
    const warning = warningBy(profile, (judging) => {
      const verdict = judging(link);
      if (isInDoubt(verdict)) doubts.add(index);
      if (attention === 'asked') return cardWithPath(verdict, policy);
      if (wantsAll || isWarning(verdict.level)) return wordCard(verdict, false, policy);
      return wantsEnd ? lineCard(verdict, policy) : null;
    });
    return warning ? [[index, warning]] : [];
  });
  return { settings, cards, doubts: [...doubts] };
}
