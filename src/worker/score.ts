import type { Scores } from '../platform/messages';
import type { RequestOf } from '../platform/requests';
import { isWarning } from '../rules/finding';
import { pageOfFrame } from '../verdict/frame';
import { cardFor } from './card';
import { currentJudges } from './judges';
import { addressOf, judgeTab } from './tab';

/** `ownPage` is the address of the welcome page, whose example links are scored like any others. */
export async function score(
  { page: frameAddress, base, links, all }: RequestOf<'score'>,
  tabId: number,
  ownPage?: string,
): Promise<Scores> {
  const [tabAddress, { settings, judge, impersonal }] = await Promise.all([
    ownPage ?? addressOf(tabId),
    currentJudges(),
  ]);
  const active = judgeTab(tabAddress, judge, settings) !== null;
  const conduct = { active, hoverCard: settings.hoverCard, clickGuard: settings.clickGuard };
  if (!active || tabAddress === undefined) return { conduct, cards: [] };

  const page = pageOfFrame(frameAddress, tabAddress, judge);
  const cards = links.flatMap(({ href, text, role, cut }, index): Scores['cards'] => {
    const link = { href, text, role, cut, page, base };
    const verdict = judge(link);
    const warns = isWarning(verdict.level);
    if (!warns && !all) return [];
    const personal = warns && impersonal !== null && !isWarning(impersonal(link).level);
    return [[index, { ...cardFor(verdict, role === 'page'), personal }]];
  });
  return { conduct, cards };
}
