import { Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { withoutTracking } from '../../export/without-tracking';
import { t } from '../../platform/i18n';
import type { Profile } from '../../platform/profile';
import { isWarning } from '../../rules/finding';
import type { EditableUrl } from '../../url/editable';
import type { Verdict } from '../../verdict/verdict';
import { Findings } from '../address/findings';
import { Hops } from '../address/hops';
import { PartsEditor } from '../address/parts-editor';
import { PartsTable } from '../address/parts-table';
import { Preview } from '../address/preview';
import type { ShownAddress } from '../address/shown-address';
import { CopyButton } from '../controls/copy-button';
import { goTo, inspect } from './hand-over';
import type { Tab } from './tab';
import { TrailView } from './trail-view';

interface Props {
  readonly tab: Tab;
  readonly verdict: Verdict;
  readonly shown: ShownAddress;
  readonly profile: Profile;
}

/** The tab's own address: its parts first, or their editor, and then its notes and the way to it. */
export function AddressView({ tab, verdict, shown, profile: { judge, tables } }: Props): JSX.Element {
  const [isEditing, setEditing] = useState(false);
  const edits = useMemo(() => new Map<string, EditableUrl>(), []);
  const onOpen = (href: string): void => void inspect(tab.id, { href });
  return (
    <>
      <div class="actions address-actions">
        <button type="button" class="link" aria-expanded={isEditing} onClick={() => setEditing(!isEditing)}>
          <Pencil size={14} aria-hidden />
          {t('edit.short')}
        </button>
        <CopyButton worded label={t('export.clean')} text={() => withoutTracking(verdict) ?? tab.address} />
      </div>
      {isEditing ? (
        <PartsEditor {...{ shown, edits, judge, onOpen }} onGo={(url) => void goTo(tab.id, url)} />
      ) : (
        <PartsTable shown={shown} onOpen={onOpen} />
      )}
      {tables && (
        <Findings findings={verdict.findings.filter(({ level }) => !isWarning(level))} shown={shown} isPage />
      )}
      <Preview verdict={verdict} />
      <Hops hops={verdict.hops} shown={shown} />
      <TrailView tab={tab} judge={judge} mask={shown.mask} />
    </>
  );
}
