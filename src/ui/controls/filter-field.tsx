import type { JSX } from 'preact';
import { t } from '../../platform/i18n';

export function FilterField({
  value,
  onInput,
  label = t('links.filter'),
}: {
  label?: string;
  value: string;
  onInput: (value: string) => void;
}): JSX.Element {
  return (
    <input
      type="search"
      aria-label={label}
      title={label}
      placeholder={t('links.filter-short')}
      spellcheck={false}
      value={value}
      onInput={({ currentTarget }) => onInput(currentTarget.value)}
    />
  );
}
