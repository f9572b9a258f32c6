import { Check, Copy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../platform/i18n';

const CONFIRMATION_MS = 1500;

interface Props {
  readonly label: string;
  readonly text: () => string | Promise<string>;
  /** Shows the label beside the icon. */
  readonly worded?: boolean;
}

export function CopyButton({ label, text, worded = false }: Props): JSX.Element {
  const [outcome, setOutcome] = useState<'copied' | 'failed' | null>(null);
  const copy = async (): Promise<void> => {
    const written = navigator.clipboard.writeText(await text());
    setOutcome(
      await written.then(
        () => 'copied' as const,
        () => 'failed' as const,
      ),
    );
    setTimeout(() => setOutcome(null), CONFIRMATION_MS);
  };
  const Icon = outcome === 'copied' ? Check : Copy;
  return (
    <>
      <button
        type="button"
        class={worded ? '' : 'icon'}
        aria-label={label}
        title={label}
        onClick={() => void copy()}
      >
        <Icon size={14} aria-hidden />
        {worded && label}
      </button>
      <span class={outcome === 'failed' ? 'problem' : 'unseen'} role="status">
        {outcome && t(`copy.${outcome}`)}
      </span>
    </>
  );
}
