import type { Scores } from '../platform/messages';
import type { RequestOf } from '../platform/requests';
import { isWarning } from '../rules/finding';
import { pageOfFrame } from '../verdict/frame';
import { plainPathsAreQuiet } from '../verdict/plain-paths';
import { wordCard, warningBy } from './warning';
import type { CurrentProfile } from './profile';
import { addressOf, judgeTab } from './tab';

/** `ownPage` is the address of the welcome page, whose example links are scored like any others. */
export async function score(
  { page: frameAddress, base, links, all }: RequestOf<'score'>,
  tabId: number,
  currentProfile: CurrentProfile,
  ownPage?: string,
): Promise<Scores> {
  const [tabAddress, profile] = await Promise.all([ownPage ?? addressOf(tabId), currentProfile()]);
  const { settings, judge, tables, policy } = profile;
  const tab = judgeTab(tabAddress, judge, settings);
  const active = tab !== null;
  // With damaged tables no link warns, so each must say that it wasn't checked.
  const hoverCard = tables || settings.hoverCard === 'never' ? settings.hoverCard : 'all';
  const forFrame = {
    active,
    hoverCard,
    clickGuard: settings.clickGuard,
    guardCautions: settings.guardCautions,
    plainPathsAreQuiet: active && frameAddress === tabAddress && plainPathsAreQuiet(tab),
  };
  if (!active || tabAddress === undefined) return { settings: forFrame, cards: [] };

  const page = pageOfFrame(frameAddress, tabAddress, judge);
  const cards = links.flatMap(({ href, text, role, cut }, index): Scores['cards'] => {
    const link = { href, text, role, cut, page, base };
    const warning = warningBy(profile, (judging) => {
      const verdict = judging(link);
      return all || isWarning(verdict.level) ? wordCard(verdict, role === 'page', policy) : null;
    });
    return warning ? [[index, warning]] : [];
  });
  return { settings: forFrame, cards };
}
