import { FileUp } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';

interface Props {
  readonly label: string;
  readonly look?: 'link';
  readonly accept?: string;
  readonly onText: (text: string) => void;
}

/** A button that lets the person choose a file, and hands over its text. */
export function FileButton({ label, look, accept, onText }: Props): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const read = async (input: HTMLInputElement): Promise<void> => {
    const text = await input.files?.[0]?.text();
    // So that the same file can be chosen again once it is mended.
    input.value = '';
    if (text !== undefined) onText(text);
  };
  return (
    <>
      <button type="button" class={look} onClick={() => picker.current?.click()}>
        <FileUp size={14} aria-hidden />
        {label}
      </button>
      <input
        ref={picker}
        type="file"
        accept={accept}
        hidden
        onChange={({ currentTarget }) => void read(currentTarget)}
      />
    </>
  );
}
