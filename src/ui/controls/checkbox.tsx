import type { JSX } from 'preact';

interface Props {
  readonly label: string;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
  readonly look?: 'warnings-only';
}

export function Checkbox({ label, checked, onChange, look }: Props): JSX.Element {
  return (
    <label class={`check ${look ?? ''}`}>
      <input
        type="checkbox"
        checked={checked}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {label}
    </label>
  );
}
