import { Plus, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../platform/i18n';
import { fromEditable, toEditable, type EditableUrl } from '../../url/editable';
import { retyped, shownIn, type PieceKind } from '../../url/retype';
import type { ShownAddress } from '../address/shown-address';
import { CopyButton } from '../controls/copy-button';
import { Raw } from '../controls/raw';

/** Pieces beyond this many stay in the URL, but get no input field. */
const MOST_FIELDS = 100;

interface FieldProps {
  readonly label: string;
  readonly kind: PieceKind;
  readonly written: string;
  readonly isSecret: boolean;
  readonly onInput: (written: string) => void;
}

function Field({ label, kind, written, isSecret, onInput }: FieldProps): JSX.Element {
  return (
    <input
      type="text"
      class={isSecret ? 'raw secret' : 'raw'}
      dir="ltr"
      aria-label={label}
      spellcheck={false}
      autocomplete="off"
      value={shownIn(written, kind)}
      onInput={({ currentTarget: { value, selectionEnd } }) =>
        onInput(retyped(written, kind, value, selectionEnd ?? 0))
      }
    />
  );
}

interface ListProps {
  readonly kind: 'segment' | 'parameter';
  readonly pieces: readonly string[];
  readonly onChange: (pieces: string[]) => void;
  readonly fields: (piece: string, change: (piece: string) => void, number: number) => JSX.Element;
}

function PieceList({ kind, pieces, onChange, fields }: ListProps): JSX.Element {
  // A final slash leaves an empty segment. That serves as the new segment, so no other is added.
  const added = pieces.at(-1) === '' && kind === 'segment' ? [...pieces] : [...pieces, ''];
  return (
    <div class="pieces">
      {pieces.slice(0, MOST_FIELDS).map((piece, at) => (
        <div key={at} class="piece">
          {fields(piece, (next) => onChange(pieces.with(at, next)), at + 1)}
          <button
            type="button"
            class="icon"
            aria-label={t(`edit.remove-${kind}`, { number: at + 1 })}
            onClick={() => onChange(pieces.toSpliced(at, 1))}
          >
            <X size={14} aria-hidden />
          </button>
        </div>
      ))}
      <button
        type="button"
        class="link"
        disabled={added.length === pieces.length}
        onClick={() => onChange(added)}
      >
        <Plus size={14} aria-hidden />
        {t(`edit.add-${kind}`)}
      </button>
    </div>
  );
}

/** Changes, adds and removes segments and parameters. Only what is typed is escaped afresh. */
function Editor({ shown: { original, mask }, edits, onOpen }: Props): JSX.Element {
  const [pieces, show] = useState(
    () => edits.get(original.written) ?? toEditable(original.written, original.context),
  );
  const setPieces = (next: EditableUrl): void => {
    edits.set(original.written, next);
    show(next);
  };
  const rebuilt = fromEditable(pieces);
  const holdsSecret = (piece: string): boolean => mask(`?${piece}`) !== `?${piece}`;
  return (
    <>
      <PieceList
        kind="segment"
        pieces={pieces.segments}
        onChange={(segments) => setPieces({ ...pieces, segments })}
        fields={(piece, change, number) => (
          <Field
            label={t('edit.segment', { number })}
            kind="path"
            written={piece}
            isSecret={holdsSecret(piece)}
            onInput={change}
          />
        )}
      />
      <PieceList
        kind="parameter"
        pieces={pieces.parameters ?? []}
        onChange={(parameters) => setPieces({ ...pieces, parameters })}
        fields={(piece, change, number) => {
          const [, name = '', rest = ''] = /^([^=]*)(.*)$/s.exec(piece) ?? [];
          return (
            <>
              <Field
                label={t('edit.name', { number })}
                kind="query"
                written={name}
                isSecret={holdsSecret(name)}
                onInput={(written) => change(written + rest)}
              />
              <Field
                label={t('edit.value', { number })}
                kind="query"
                written={rest.slice(1)}
                isSecret={holdsSecret(piece)}
                onInput={(written) => change(`${name}=${written}`)}
              />
            </>
          );
        }}
      />
      <p class="output">
        <Raw text={mask(rebuilt)} />
        <CopyButton label={t('edit.copy')} text={() => rebuilt} />
      </p>
      <button type="button" class="link" onClick={() => onOpen(rebuilt)}>
        {t('edit.inspect')}
      </button>
    </>
  );
}

interface Props {
  readonly shown: ShownAddress;
  /** The edits to each URL so far. They are kept while the person inspects the edited URL and comes back. */
  readonly edits: Map<string, EditableUrl>;
  readonly onOpen: (href: string) => void;
}

export function PartsEditor(props: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="editor" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t('edit.title')}</summary>
      {isOpen && <Editor key={props.shown.original.written} {...props} />}
    </details>
  );
}
