import type { ComponentChildren, JSX } from 'preact';
import { t, type MessageKey } from '../../platform/i18n';
import type { Span } from '../../url/parts';
import { CopyButton } from '../controls/copy-button';
import { lighting, type Highlight } from './highlight';

interface Props {
  readonly name: Extract<MessageKey, `part.${string}`>;
  readonly copy: string | (() => string);
  readonly span: Span | undefined;
  readonly highlight: Highlight;
  readonly children: ComponentChildren;
}

/** One part of a URL: its name, its value with what it means, and a copy button. */
export function PartRow({ name, copy, span, highlight, children }: Props): JSX.Element {
  return (
    <div class={`row ${name.replace('.', '-')}`} {...lighting(highlight, span)}>
      <dt>{t(name)}</dt>
      <dd>{children}</dd>
      <dd class="row-copy">
        <CopyButton
          label={t('copy.part', { part: t(name) })}
          text={typeof copy === 'string' ? () => copy : copy}
        />
      </dd>
    </div>
  );
}

export function Explanation({ children }: { children: ComponentChildren }): JSX.Element {
  return <p class="explanation">{children}</p>;
}

/** An explanation of what a part is for. The popup shows it only while the part is pointed at or holds focus. */
export function Lesson({ children }: { children: ComponentChildren }): JSX.Element {
  return <p class="explanation lesson">{children}</p>;
}
