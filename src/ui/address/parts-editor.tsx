import { Plus, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isWarning } from '../../rules/finding';
import { t, translate } from '../../platform/i18n';
import { fromEditable, toEditable, type EditableUrl } from '../../url/editable';
import { retyped, shownIn, type PieceKind } from '../../url/retype';
import type { Judge } from '../../verdict/judge';
import { lineFor } from '../../verdict/sentences';
import { CopyButton } from '../controls/copy-button';
import { LevelIcon } from '../controls/level';
import { Raw } from '../controls/raw';
import type { ShownAddress } from './shown-address';

/** Pieces beyond this many stay in the URL, but get no input field. */
const MOST_FIELDS = 100;

interface FieldProps {
  readonly label: string;
  /** With none, the field has the text as it is written. */
  readonly kind?: PieceKind;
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
      placeholder={label}
      spellcheck={false}
      autocomplete="off"
      value={kind ? shownIn(written, kind) : written}
      onInput={({ currentTarget: { value, selectionEnd } }) =>
        onInput(kind ? retyped(written, kind, value, selectionEnd ?? 0) : value)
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

/** Changes any part of a URL, and adds and removes segments and parameters. Only what is typed is escaped afresh. */
function Editor({ shown: { original, mask }, edits, judge, onOpen, onGo }: Props): JSX.Element {
  const [pieces, show] = useState(
    () => edits.get(original.written) ?? toEditable(original.written, original.context),
  );
  const setPieces = (next: EditableUrl): void => {
    edits.set(original.written, next);
    show(next);
  };
  const rebuilt = fromEditable(pieces);
  const holdsSecret = (piece: string): boolean => mask(`?${piece}`) !== `?${piece}`;
  const {
    level,
    findings: [worst],
    address: { url },
  } = judge({ href: rebuilt, role: 'page' });
  const target = url && /^https?:$/.test(url.protocol) ? url.href : null;
  const { front, host, port, lead, end } = pieces;
  const set = (changed: Partial<EditableUrl>): void => setPieces({ ...pieces, ...changed });
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!onGo) onOpen(rebuilt);
    else if (target) onGo(target);
  };
  return (
    <form class="editor" onSubmit={submit}>
      {host === '' && lead !== '' ? (
        <div class="piece">
          <Field
            label={t('part.path')}
            written={lead}
            isSecret={mask(lead) !== lead}
            onInput={(lead) => set({ lead })}
          />
        </div>
      ) : (
        <div class="piece authority">
          <Field
            label={t('part.scheme')}
            written={front}
            isSecret={!mask(front + host).startsWith(front)}
            onInput={(front) => set({ front })}
          />
          <Field label={t('part.host')} written={host} isSecret={false} onInput={(host) => set({ host })} />
          <Field
            label={t('part.port')}
            written={port.slice(1)}
            isSecret={false}
            onInput={(typed) => set({ port: typed && `:${typed}` })}
          />
        </div>
      )}
      <PieceList
        kind="segment"
        pieces={pieces.segments}
        onChange={(segments) => set({ segments })}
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
        onChange={(parameters) => set({ parameters })}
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
      <div class="piece">
        <Field
          label={t('part.fragment')}
          written={end.slice(1)}
          isSecret={mask(end) !== end}
          onInput={(typed) => set({ end: typed && `#${typed}` })}
        />
      </div>
      <div class="edited">
        <p class="output">
          <Raw text={mask(rebuilt)} />
          <CopyButton label={t('edit.copy')} text={() => rebuilt} />
        </p>
        <div role="status">
          {worst && (isWarning(level) || !url) && (
            <p class={`hop-warning ${level}`}>
              <LevelIcon status={level} />
              {lineFor(worst, translate)}
            </p>
          )}
          {onGo && url && !target && <p class="muted">{t('edit.only-web')}</p>}
        </div>
        <div class="actions">
          {onGo && (
            <button type="submit" class="primary" disabled={!target}>
              {t('edit.go')}
            </button>
          )}
          <button type={onGo ? 'button' : 'submit'} class="link" onClick={onGo && (() => onOpen(rebuilt))}>
            {t('edit.inspect')}
          </button>
        </div>
      </div>
    </form>
  );
}

interface Props {
  readonly shown: ShownAddress;
  /** The edits to each URL so far. They are kept while the person looks at something else and comes back. */
  readonly edits: Map<string, EditableUrl>;
  readonly judge: Judge;
  readonly onOpen: (href: string) => void;
  /** Takes the tab to the edited URL. */
  readonly onGo?: (url: string) => void;
}

export function PartsEditor(props: Props): JSX.Element {
  return <Editor key={props.shown.original.written} {...props} />;
}
