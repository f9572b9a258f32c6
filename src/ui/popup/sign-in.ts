import { useEffect, useMemo, useState } from 'preact/hooks';
import { askFrame } from '../../platform/send';
import type { SignInPage } from '../../url/link';
import { signInWarnings } from '../../verdict/frame';
import type { Judge } from '../../verdict/judge';
import type { Finding } from '../../verdict/verdict';
import type { Frames } from './frames';
import type { Tab } from './tab';

/** The frame that poses as a brand's sign-in, if one does. The address alone doesn't show that. */
export function useFalseSignIn(
  tab: Tab,
  { state }: Frames,
  judge: Judge,
): { page: SignInPage; finding: Finding } | undefined {
  const [page, setPage] = useState<SignInPage>();
  useEffect(() => void askFrame(tab.id, { type: 'warned-sign-in' }).then(setPage), [tab, state, judge]);
  return useMemo(() => {
    const verdicts = page ? signInWarnings(page, tab.address, tab.title, judge) : [];
    const finding = verdicts.flatMap(({ findings }) => findings).find(({ id }) => id === 'false-sign-in');
    return page && finding && { page, finding };
  }, [page, tab, judge]);
}
