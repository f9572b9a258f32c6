import { FileUp } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';

interface Props {
  readonly label: string;
  readonly look?: 'link';
  readonly accept?: string;
  readonly multiple?: boolean;
  readonly onFiles: (files: File[]) => void;
}

/** A button that lets the person choose files. */
export function FileButton({ label, look, accept, multiple, onFiles }: Props): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const read = (input: HTMLInputElement): void => {
    const files = [...(input.files ?? [])];
    // Reset the input, so that the same file can be chosen again after it has been corrected.
    input.value = '';
    if (files.length > 0) onFiles(files);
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
        multiple={multiple}
        hidden
        onChange={({ currentTarget }) => read(currentTarget)}
      />
    </>
  );
}
