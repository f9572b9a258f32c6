import type { Card, Choice, Question } from '../../platform/requests';
import type { Link } from '../../url/link';
import type { Ask } from '../connection';
import type { PanelPlan } from './panels';
import { t } from './words';

type Occasion = Question['about'] | 'notice';

/** The safe choices come first, and the first is the default. The choice to continue comes last. */
export function buttonsFor(
  occasion: Occasion,
  { realSite, mayOpen, mayReport, mayTrust }: Card,
): PanelPlan['buttons'] {
  const buttons: (false | readonly [Choice, string])[] = [
    occasion === 'link' ? ['back', t('guard.back')] : ['leave', t('guard.leave')],
    realSite !== '' && ['real', t('guard.real').replace('{realSite}', () => realSite)],
    ['inspect', t('guard.inspect')],
    mayReport && ['report', t('guard.report')],
    mayTrust && occasion !== 'link' && ['trust', t('guard.trust')],
    occasion === 'notice'
      ? ['back', t('guard.dismiss')]
      : mayOpen && ['open', t(occasion === 'link' ? 'guard.open' : 'guard.continue')],
  ];
  return buttons.filter((button) => button !== false);
}

/** Carries out the choices that the worker does. `subject` is the link or the page that the card is about. */
export function carryOut(choice: Choice, { realSite }: Card, subject: Link | undefined, ask: Ask): void {
  if (choice === 'leave') void ask({ type: 'leave' });
  // From a link's warning the real site opens in a new tab. From a page's warning it replaces that page.
  if (choice === 'real')
    void ask({ type: 'open', url: `https://${realSite}/`, inNewTab: subject?.role !== 'page' });
  if (choice === 'inspect') void ask({ type: 'inspect', link: subject ?? null });
  if (choice === 'trust' && subject) void ask({ type: 'trust', link: subject });
  if (choice === 'report' && subject) void ask({ type: 'report', links: [subject] });
}
