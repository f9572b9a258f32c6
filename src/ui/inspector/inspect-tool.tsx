import { ArrowLeft } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { cleanPasted } from '../../input/clean';
import { whyNotRead } from '../../input/sentences';
import { t, translate } from '../../platform/i18n';
import type { Profile } from '../../platform/profile';
import { askWorker } from '../../platform/send';
import type { EditableUrl } from '../../url/editable';
import type { Link } from '../../url/link';
import { maskSecrets } from '../../unwrap/secrets';
import { readAddress } from '../../url/address';
import { TextField } from '../controls/text-field';
import { ManyUrls } from './many-urls';
import { OneUrl } from './one-url';
import type { TextOrFiles } from './reading';
import { useSubject, type Subject } from './subject';
import { SubjectField } from './subject-field';
import { Suggestions } from './suggestions';

function fileOf(dataUrl: string): File {
  const bytes = Uint8Array.from(atob(dataUrl.slice(dataUrl.indexOf(',') + 1)), (byte) => byte.charCodeAt(0));
  return new File([bytes], t('inspector.capture'));
}

export function InspectTool({ profile }: { profile: Profile }): JSX.Element {
  const [source, setSource] = useState<TextOrFiles>('');
  const input = typeof source === 'string' ? source : '';
  const [linkText, setLinkText] = useState('');
  const [pageInput, setPageInput] = useState('');
  /** What came from a page or a menu. The fields show it masked, and it stands in for each until that is edited. */
  const [given, setGiven] = useState<Partial<Link>>({});
  const [contextOpen, setContextOpen] = useState(false);
  /** The rows, hops and carried URLs that were opened in turn. */
  const [trail, setTrail] = useState<readonly Link[]>([]);
  /** Where the person was in the table before they opened a row. */
  const left = useRef({ row: null as HTMLElement | null, scrolled: 0 });

  const edits = useMemo(() => new Map<string, EditableUrl>(), [source]);

  useEffect(() => {
    void askWorker({ type: 'take-handoff' }).then((link) => {
      if (!link) return;
      if ('picture' in link) return setSource([fileOf(link.picture)]);
      setGiven(link);
      setContextOpen(link.page !== undefined);
      setSource(maskSecrets(link.href, readAddress(link.href).context));
      setLinkText(maskSecrets(link.text ?? ''));
      setPageInput(maskSecrets(link.base ?? link.page ?? ''));
    });
  }, []);

  const page = given.page ?? readAddress(cleanPasted(pageInput).href).url?.href;
  // A link from a page is taken exactly as written there, not as something pasted.
  const isExact = given.href !== undefined && (given.page ?? given.role) !== undefined;
  const pasted = useSubject(isExact ? '' : (given.href ?? source), page, profile.sites);
  const subject = useMemo((): Subject => {
    const read: Subject = isExact
      ? { kind: 'one', link: { ...given, href: given.href ?? '', page }, changes: [] }
      : pasted;
    return read.kind === 'one' ? { ...read, link: { ...read.link, text: linkText || read.link.text } } : read;
  }, [pasted, given, page, linkText]);

  const onInput = (next: TextOrFiles): void => {
    setSource(next);
    // The page and the text that came with a link are no part of what is given next.
    if (given.page !== undefined) setPageInput('');
    if (given.text !== undefined) setLinkText('');
    setGiven({});
    setTrail([]);
  };
  const onLinkText = (text: string): void => {
    setLinkText(text);
    setGiven((old) => ({ ...old, text: undefined }));
  };
  const onPageInput = (text: string): void => {
    setPageInput(text);
    setGiven((old) => ({ ...old, page: undefined, base: undefined }));
  };
  const go = (next: readonly Link[]): void => {
    if (trail.length === 0)
      left.current = { row: document.activeElement as HTMLElement | null, scrolled: scrollY };
    setTrail(next);
    requestAnimationFrame(() => {
      const { row, scrolled } = left.current;
      const verdict = document.getElementById('verdict');
      (verdict ?? (row?.isConnected ? row : document.getElementById('subject')))?.focus();
      if (!verdict) scrollTo(0, scrolled);
    });
  };
  const opened = trail.at(-1);
  const one = opened ? { link: opened, changes: [] } : subject.kind === 'one' ? subject : null;
  const choose = (url: string): void => {
    onInput(url);
    document.getElementById('subject')?.focus();
  };
  return (
    <>
      <SubjectField value={source} onInput={onInput} />
      {subject.kind === 'one' && given.href === undefined && !opened && input.length < 2000 && (
        <Suggestions input={input.trim()} profile={profile} onChoose={choose} />
      )}
      <details open={contextOpen} onToggle={({ currentTarget }) => setContextOpen(currentTarget.open)}>
        <summary>{t('inspector.context')}</summary>
        <div class="field-pair">
          <TextField id="link-text" label={t('inspector.link-text')} value={linkText} onInput={onLinkText} />
          <TextField id="page" label={t('inspector.page')} value={pageInput} onInput={onPageInput} />
        </div>
        {pageInput.trim() !== '' && page === undefined && <p class="problem">{t('resolve.bad-base')}</p>}
      </details>
      {opened && (
        <button type="button" class="link back" onClick={() => go(trail.slice(0, -1))}>
          <ArrowLeft size={14} aria-hidden />
          {t('inspector.back')}
        </button>
      )}
      {one && <OneUrl {...one} edits={edits} profile={profile} onOpen={(href) => go([...trail, { href }])} />}
      {subject.kind === 'many' && (
        <div hidden={opened !== undefined}>
          <ManyUrls contents={subject} profile={profile} onOpen={(link) => go([link])} />
        </div>
      )}
      {subject.kind === 'refused' && (
        <p class="problem" role="alert">
          {whyNotRead(subject.cause, translate)}
        </p>
      )}
      {subject.kind === 'reading' && (
        <div class="empty reading">
          <p role="status">{t('inspector.reading')}</p>
          <progress aria-label={t('inspector.reading')} />
          {subject.progress > 0 && <p>{t('inspector.progress', { count: subject.progress })}</p>}
          <button type="button" onClick={subject.cancel}>
            {t('inspector.cancel')}
          </button>
        </div>
      )}
      {subject.kind === 'cancelled' && (
        <p class="empty" role="status">
          {t('inspector.cancelled')}
        </p>
      )}
      {subject.kind === 'nothing' && <p class="empty">{t('inspector.nothing')}</p>}
    </>
  );
}
