import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { cleanPasted, type Cleaning } from '../../input/clean';
import type { Cause } from '../../input/limits';
import { isOneWord } from '../../input/line';
import type { Link } from '../../url/link';
import type { OwnSites } from '../../verdict/judge';
import type { Job, Report, Rows, TextOrFiles } from './reading';

/** What the inspector's input turned out to be. */
export type Subject =
  | { readonly kind: 'nothing' | 'cancelled' }
  | { readonly kind: 'reading'; readonly progress: number; readonly cancel: () => void }
  | { readonly kind: 'refused'; readonly cause: Cause }
  | { readonly kind: 'one'; readonly link: Link; readonly changes: readonly Cleaning[] }
  | ({ readonly kind: 'many' } & Rows);

function asOneUrl(pasted: string, page: string | undefined): Subject {
  const { href, text, changes } = cleanPasted(pasted);
  // A defanged address is never a relative path, so it isn't resolved against the page.
  return {
    kind: 'one',
    link: { href, text, page: changes.includes('defanged') ? undefined : page },
    changes,
  };
}

function subjectOf({ source, page }: Job, read: Rows): Subject {
  const isOneLine =
    typeof source === 'string' && !/\S\s*\n\s*\S/.test(source.slice(0, 10_000).replace(/[ \t]+/g, ' '));
  const [only, other] = read.rows;
  if (!isOneLine || other || read.unread.length > 0) return { kind: 'many', ...read };
  // A link that was found in markup is not a tidied form of the whole line, so it is shown as a table row instead.
  if (only && !only.link.element && !only.link.role)
    return { kind: 'one', link: only.link, changes: cleanPasted(source).changes };
  // Treat a partial address or a few words as one URL, so that completions are suggested.
  return !only && source.length < 100 ? asOneUrl(source, page) : { kind: 'many', ...read };
}

/** Longer input is not treated as a single URL, since the browser would refuse to open it. */
const LONGEST_DIRECT = 3_000_000;

/**
 * A single word is taken as one URL, whatever it ends in, and is judged as it is typed. Returns null for
 * anything else, which needs the reading thread.
 */
function readWithoutWaiting(source: TextOrFiles, page: string | undefined): Subject | null {
  if (typeof source !== 'string' || source.length > LONGEST_DIRECT) return null;
  if (source.trim() === '') return { kind: 'nothing' };
  const { href } = cleanPasted(source);
  const holdsOthers = /\||^[[{]|[("']https?:\/\/|^\w+:https?:\/\/(?<!blob:.*)/i.test(href);
  return isOneWord(href) && !holdsOthers ? asOneUrl(source, page) : null;
}

export function useSubject(source: TextOrFiles, page: string | undefined, sites: OwnSites): Subject {
  const job = useMemo((): Job => ({ source, page, sites }), [source, page, sites]);
  const direct = useMemo(() => readWithoutWaiting(source, page), [source, page]);
  const [latest, setLatest] = useState<{ job: Job; subject: Subject }>();
  /** A thread that has finished is reused for the next input. A busy thread can't be interrupted, so it is terminated. */
  const idle = useRef<Worker | null>(null);

  useEffect(() => {
    if (direct) return undefined;
    const thread =
      idle.current ?? new Worker(new URL('./reading-thread.ts', import.meta.url), { type: 'module' });
    idle.current = null;
    const show = (subject: Subject): void => setLatest({ job, subject });
    const stop = (): void => void (idle.current !== thread && thread.terminate());
    const cancel = (): void => {
      stop();
      show({ kind: 'cancelled' });
    };
    // Trusting a site causes the same input to be judged again. Keep showing the old rows meanwhile.
    setLatest((old) =>
      old?.job.source === source && old.subject.kind === 'many'
        ? old
        : { job, subject: { kind: 'reading', progress: 0, cancel } },
    );
    thread.onerror = () => show({ kind: 'refused', cause: 'damaged' });
    thread.onmessage = ({ data: { report: data } }: MessageEvent<{ report?: Report }>) => {
      if (!data) return;
      if ('progress' in data)
        return setLatest((old) =>
          old?.subject.kind === 'reading' ? { job, subject: { ...old.subject, ...data } } : old,
        );
      idle.current = thread;
      show('refused' in data ? { kind: 'refused', cause: data.refused } : subjectOf(job, data));
    };
    thread.postMessage(job);
    return stop;
  }, [job]);

  return direct ?? (latest?.job.source === source ? latest.subject : STARTING);
}

const STARTING: Subject = { kind: 'reading', progress: 0, cancel: () => undefined };
