import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { t } from '../../platform/i18n';
import { FileButton } from '../controls/file-button';
import { looksLikeHtml } from './html';
import { stepThroughSuggestions } from './suggestions';

/** A text area takes seconds to lay out more, so longer input is kept beside it. */
const LONGEST_IN_FIELD = 100_000;

/** A copied message brings its links only in its HTML form. A single copied URL is best taken as it is. */
function textOf(data: DataTransfer): string {
  const [html, plain] = [data.getData('text/html'), data.getData('text/plain')];
  const hasLinks = /<a\s[^<>]*href/i.test(html) && !looksLikeHtml(plain);
  return hasLinks && !html.includes(`href="${plain.trim().replaceAll('&', '&amp;')}"`) ? html : plain;
}

/** The field that takes typed, pasted, dropped and opened text. */
export function SubjectField({
  value,
  onInput,
}: {
  value: string;
  onInput: (text: string) => void;
}): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const readFiles = (files: Iterable<File>): void =>
    void Promise.all(Array.from(files, (file) => file.text())).then((texts) => onInput(texts.join('\n')));

  useEffect(() => {
    field.current?.focus();
    // Left to the browser, a link dropped on the page would be opened.
    window.addEventListener('dragover', (event) => event.preventDefault());
    window.addEventListener('drop', (event) => {
      if (event.target instanceof HTMLInputElement && event.dataTransfer?.files.length === 0) return;
      event.preventDefault();
      if (!field.current?.checkVisibility()) return;
      if (event.dataTransfer?.files.length) readFiles(event.dataTransfer.files);
      else if (event.dataTransfer) onInput(textOf(event.dataTransfer));
    });
  }, []);

  const onPaste = (event: ClipboardEvent): void => {
    const text = event.clipboardData ? textOf(event.clipboardData) : '';
    if (text.length <= LONGEST_IN_FIELD && text === event.clipboardData?.getData('text/plain')) return;
    event.preventDefault();
    const { selectionStart = 0, selectionEnd = 0, value: shown = '' } = field.current ?? {};
    onInput(shown.slice(0, selectionStart) + text + shown.slice(selectionEnd));
  };
  const isHeld = value.length > LONGEST_IN_FIELD;
  return (
    <div class="field">
      <div class="field-head">
        <label for="subject">{t('inspector.field')}</label>
        {isHeld && (
          <button type="button" class="link" onClick={() => onInput('')}>
            {t('inspector.clear')}
          </button>
        )}
        <FileButton look="link" label={t('inspector.open-file')} onText={onInput} />
      </div>
      <textarea
        ref={field}
        id="subject"
        class="raw"
        dir="ltr"
        rows={/\n./.test(value) || value.length > 200 ? 5 : 2}
        spellcheck={false}
        autocomplete="off"
        placeholder={isHeld ? t('inspector.held', { count: value.length }) : t('inspector.placeholder')}
        value={isHeld ? '' : value}
        readOnly={isHeld}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
        onPaste={onPaste}
        onKeyDown={stepThroughSuggestions}
      />
    </div>
  );
}
