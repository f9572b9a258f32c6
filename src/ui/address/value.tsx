import { Eye } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../platform/i18n';
import { urlIn } from '../../unwrap/carried';
import type { ValueTree } from '../../unwrap/value-tree';
import type { Decoded } from '../../url/percent';
import { readTimestamp } from '../../url/timestamp';
import { forDisplay } from '../../verdict/sentences';
import { CopyButton } from '../controls/copy-button';
import { Raw } from '../controls/raw';
import { Sentence } from '../controls/sentence';
import { ExpiryLine, momentOf } from './moment';
import { Explanation, Lesson } from './row';
import { withShortMasks } from './shown-address';

/** Shows how a value was written, if that differs from its decoded form. */
export function Escapes({
  value: { written, decoded, decodedFully, problem },
}: {
  value: Decoded;
}): JSX.Element {
  return (
    <>
      {written !== decoded && (
        <Explanation>
          <Sentence id="escapes.written" values={{ text: <Raw text={written} longest={300} /> }} />
        </Explanation>
      )}
      {decodedFully !== null && (
        <Explanation>
          <Sentence id="escapes.twice" values={{ text: <Raw text={decodedFully} longest={300} /> }} />
        </Explanation>
      )}
      {problem && <Explanation>{t(`escapes.${problem}`)}</Explanation>}
    </>
  );
}

export interface ValueActions {
  /** Opens a URL in the inspector. Nothing is ever fetched. */
  readonly onOpen: (href: string) => void;
  readonly onReveal: () => void;
  /** Whether values start out open, where there is room for that. */
  readonly isRoomy: boolean;
}

interface Props {
  readonly tree: ValueTree;
  readonly actions: ValueActions;
  /** It is a name with no value. */
  readonly isBare?: boolean;
  readonly lesson?: ComponentChildren;
  readonly children?: ComponentChildren;
}

function Inside({ tree: { kind, real, children, more }, actions }: Props): JSX.Element {
  const address = kind === 'url' ? urlIn(real) : null;
  const open = { ...actions, isRoomy: true };
  return (
    <div class="decoded">
      {kind === 'jwt' && <Explanation>{t('value.not-verified')}</Explanation>}
      <ExpiryLine url={address?.url ?? null} />
      <ul>
        {children.map((child, at) => (
          <Value key={at} tree={child} actions={open} />
        ))}
      </ul>
      {more > 0 && <Explanation>{t('more.items', { count: more })}</Explanation>}
      {address && (
        <button type="button" class="link" onClick={() => actions.onOpen(address.written)}>
          {t('hops.open-label', { site: forDisplay(address.url.hostname) })}
        </button>
      )}
    </div>
  );
}

/** One value with its own copy button, and under it all that it holds. */
export function Value({ tree, actions, isBare = false, lesson, children }: Props): JSX.Element {
  const { name, shown, real, kind } = tree;
  const [isOpen, setOpen] = useState(actions.isRoomy);
  const moment = readTimestamp(shown, name);
  const label = forDisplay(name);
  return (
    <li class="value">
      <div class="value-line">
        <span class="value-text" tabIndex={-1}>
          {name && (
            <b>
              <Raw text={name} longest={120} />
            </b>
          )}
          {!isBare && <Raw text={(name && ' = ') + withShortMasks(shown)} longest={600} />}
        </span>
        {shown !== real && (
          <button
            type="button"
            class="icon"
            aria-label={t('address.show-password')}
            title={t('address.show-password')}
            onClick={({ currentTarget }) => {
              // This button goes with the mask.
              currentTarget.parentElement
                ?.querySelector<HTMLElement>(':scope > button:last-of-type')
                ?.focus();
              actions.onReveal();
            }}
          >
            <Eye size={14} aria-hidden />
          </button>
        )}
        {kind && (
          <button type="button" class="opener" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            {t(`value.kind.${kind}`)}
          </button>
        )}
        <CopyButton
          label={label ? t('value.copy-named', { name: label }) : t('value.copy')}
          text={() => real}
        />
        {lesson && <Lesson>{lesson}</Lesson>}
      </div>
      {moment && <Explanation>{momentOf(moment)}</Explanation>}
      {children}
      {kind && isOpen && <Inside tree={tree} actions={actions} />}
    </li>
  );
}
