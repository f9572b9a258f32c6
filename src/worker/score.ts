import type { Scores } from '../platform/messages';
import type { Card, RequestOf } from '../platform/requests';
import { isWarning } from '../rules/finding';
import { pageOfFrame } from '../verdict/frame';
import type { Judge } from '../verdict/judge';
import { plainPathsAreQuiet } from '../verdict/plain-paths';
import { cardFor } from './card';
import { currentJudges } from './judges';
import { addressOf, judgeTab } from './tab';

/** `ownPage` is the address of the welcome page, whose example links are scored like any others. */
export async function score(
  { page: frameAddress, base, links, all }: RequestOf<'score'>,
  tabId: number,
  ownPage?: string,
): Promise<Scores> {
  const [tabAddress, { settings, judge, impersonal, tables }] = await Promise.all([
    ownPage ?? addressOf(tabId),
    currentJudges(),
  ]);
  const tab = judgeTab(tabAddress, judge, settings);
  const active = tab !== null;
  // With damaged tables no link warns, so each must say that it wasn't checked.
  const hoverCard = tables || settings.hoverCard === 'never' ? settings.hoverCard : 'all';
  const conduct = {
    active,
    hoverCard,
    clickGuard: settings.clickGuard,
    guardCautions: settings.guardCautions,
    plainPathsAreQuiet: active && frameAddress === tabAddress && plainPathsAreQuiet(tab),
  };
  if (!active || tabAddress === undefined) return { conduct, cards: [] };

  const page = pageOfFrame(frameAddress, tabAddress, judge);
  const cards = links.flatMap(({ href, text, role, cut }, index): Scores['cards'] => {
    const link = { href, text, role, cut, page, base };
    const cardBy = (judging: Judge): Card | null => {
      const verdict = judging(link);
      return all || isWarning(verdict.level) ? cardFor(verdict, role === 'page') : null;
    };
    const card = cardBy(judge);
    if (!card) return [];
    if (!impersonal) return [[index, card]];
    const anyones = cardBy(impersonal);
    return [
      [index, JSON.stringify(anyones) === JSON.stringify(card) ? card : { ...card, impersonal: anyones }],
    ];
  });
  return { conduct, cards };
}
