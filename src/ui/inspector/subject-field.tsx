import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { t, translate } from '../../platform/i18n';
import { reveal } from '../../url/characters';
import { listOf } from '../../verdict/sentences';
import { FileButton } from '../controls/file-button';
import type { TextOrFiles } from './reading';
import { stepThroughSuggestions } from './suggestions';

/** A text area takes seconds to lay out more than this, so longer input is kept in memory and not shown in the field. */
const LONGEST_IN_FIELD = 100_000;

/**
 * Prefers the HTML form of copied text if only that has the links, as with a copied message. A single URL is taken as
 * plain text.
 */
function textOf(data: DataTransfer): string {
  const [html, plain] = [data.getData('text/html'), data.getData('text/plain')];
  const hasLinks =
    /<a\s[^<>]*href/i.test(html) && !/<a\s[^<>]*href|^(?:received|mime-version):/im.test(plain);
  return hasLinks && !html.includes(`href="${plain.trim().replaceAll('&', '&amp;')}"`) ? html : plain;
}

/** The field that takes typed, pasted, dropped and opened text. */
export function SubjectField({
  value,
  onInput,
}: {
  value: TextOrFiles;
  onInput: (source: TextOrFiles) => void;
}): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const latest = useRef(onInput);
  latest.current = onInput;

  useEffect(() => {
    field.current?.focus();
    // Left to the browser, a link dropped on the page would be opened.
    window.addEventListener('dragover', (event) => event.preventDefault());
    window.addEventListener('drop', (event) => {
      if (event.target instanceof HTMLInputElement && event.dataTransfer?.files.length === 0) return;
      event.preventDefault();
      if (!field.current?.checkVisibility()) return;
      if (event.dataTransfer?.files.length) latest.current([...event.dataTransfer.files]);
      else if (event.dataTransfer) latest.current(textOf(event.dataTransfer));
    });
  }, []);

  const onPaste = (event: ClipboardEvent): void => {
    const text = event.clipboardData ? textOf(event.clipboardData) : '';
    const files = [...(event.clipboardData?.files ?? [])];
    // Office programs put a picture of what was copied beside its text.
    if (files.length > 0 && !text) {
      event.preventDefault();
      return onInput(files);
    }
    if (text.length <= LONGEST_IN_FIELD && text === event.clipboardData?.getData('text/plain')) return;
    event.preventDefault();
    const { selectionStart = 0, selectionEnd = 0, value: shown = '' } = field.current ?? {};
    onInput(shown.slice(0, selectionStart) + text + shown.slice(selectionEnd));
  };
  const isText = typeof value === 'string';
  const isHeld = !isText || value.length > LONGEST_IN_FIELD;
  const held = isText
    ? t('inspector.held', { count: value.length })
    : listOf(
        value.map(({ name }) => reveal(name)),
        translate,
      );
  return (
    <div class="field">
      <div class="field-head">
        <label for="subject">{t('inspector.field')}</label>
        {isHeld && (
          <button type="button" class="link" onClick={() => onInput('')}>
            {t('inspector.clear')}
          </button>
        )}
        <FileButton look="link" label={t('inspector.open-file')} multiple onFiles={onInput} />
      </div>
      <textarea
        ref={field}
        id="subject"
        class="raw"
        dir="ltr"
        rows={!isHeld && (/\n./.test(value) || value.length > 200) ? 5 : 2}
        spellcheck={false}
        autocomplete="off"
        placeholder={isHeld ? held : t('inspector.placeholder')}
        value={isHeld ? '' : value}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
        onPaste={onPaste}
        onKeyDown={stepThroughSuggestions}
      />
    </div>
  );
}
