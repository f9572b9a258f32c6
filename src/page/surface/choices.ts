import type { Card, Choice, Question } from '../../platform/requests';
import type { Connection } from '../connection';
import { leaveSite } from './leave';
import type { PanelPlan } from './panels';
import { t } from './words';

type Occasion = Question['about'] | 'notice';

/** The safe choices come first, and the first is the default. The choice to continue comes last. */
export function buttonsFor(occasion: Occasion, { realSite, mayOpen, mayReport }: Card): PanelPlan['buttons'] {
  const buttons: (false | readonly [Choice, string])[] = [
    occasion === 'link' ? ['back', t('guard.back')] : ['leave', t('guard.leave')],
    realSite !== '' && ['real', t('guard.real').replace('{realSite}', () => realSite)],
    ['inspect', t('guard.inspect')],
    mayReport && ['report', t('guard.report')],
    occasion === 'notice'
      ? ['back', t('guard.dismiss')]
      : mayOpen && ['open', t(occasion === 'link' ? 'guard.open' : 'guard.continue')],
  ];
  return buttons.filter((button) => button !== false);
}

/**
 * Carries out "Leave" and the button for the real site. From a link's warning the real site opens in a new tab. From a
 * page's warning it replaces that page.
 */
export function goAway(choice: Choice, occasion: Occasion, { realSite }: Card, connection: Connection): void {
  if (choice === 'leave') leaveSite(connection);
  if (choice === 'real')
    void connection.ask({ type: 'open', url: `https://${realSite}/`, inNewTab: occasion === 'link' });
}
