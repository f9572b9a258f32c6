import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Cleaning } from '../../input/clean';
import { indicatorsOf } from '../../export/indicators';
import { withoutTracking } from '../../export/without-tracking';
import { t } from '../../platform/i18n';
import type { Profile } from '../../platform/profile';
import { isWarning } from '../../rules/finding';
import type { EditableUrl } from '../../url/editable';
import type { Link } from '../../url/link';
import { hidesItsEnd } from '../../verdict/sentences';
import { isUnchecked, statusOf } from '../../verdict/verdict';
import { Findings, Silenced } from '../address/findings';
import { Hops } from '../address/hops';
import { PartsEditor } from '../address/parts-editor';
import { Preview } from '../address/preview';
import { PartsTable } from '../address/parts-table';
import { useShownAddress } from '../address/shown-address';
import { useTrust } from '../address/trust';
import { UrlLine } from '../address/url-line';
import { CopyButton } from '../controls/copy-button';
import { ExportMenu } from '../controls/export-menu';
import { LevelChip } from '../controls/level';
import { Raw } from '../controls/raw';
import { Sentence } from '../controls/sentence';
import { SiteName } from '../controls/site-name';

interface Props {
  readonly link: Link;
  readonly changes: readonly Cleaning[];
  readonly profile: Profile;
  readonly edits: Map<string, EditableUrl>;
  readonly onOpen: (href: string) => void;
}

export function OneUrl({
  link,
  changes,
  edits,
  profile: { judge, policy, tables },
  onOpen,
}: Props): JSX.Element {
  const verdict = useMemo(() => judge(link), [judge, link]);
  const shown = useShownAddress(verdict.address);
  const [trust, confirmation] = useTrust(policy);
  const [isEditing, setEditing] = useState(false);
  const isHidden = verdict.findings.some(hidesItsEnd);
  const isPage = link.role === 'page';
  const done = [...changes, ...(verdict.address.context === 'address-bar' ? (['scheme'] as const) : [])];
  return (
    <section class="result" aria-labelledby="verdict">
      <div class="verdict" role="status">
        <h2 id="verdict" tabIndex={-1}>
          {verdict.site ? (
            <Sentence
              id={isHidden ? 'headline.through' : 'inspector.goes-to'}
              values={{ site: <SiteName id={verdict.site.id} /> }}
            />
          ) : (
            t(isUnchecked(verdict) ? 'inspector.unknown' : 'inspector.no-site')
          )}
        </h2>
        <LevelChip status={isHidden && statusOf(verdict) === 'note' ? 'hidden' : statusOf(verdict)} />
      </div>
      {done.length > 0 && (
        <p class="muted changes">{done.map((change) => t(`cleaning.${change}`)).join(' ')}</p>
      )}
      {link.text && (
        <p class="muted">
          <Sentence
            id="inspector.with-text"
            values={{ text: <Raw text={shown.mask(link.text)} longest={200} /> }}
          />
        </p>
      )}
      <Findings findings={verdict.findings} shown={shown} isPage={isPage} onTrust={trust} />
      <Preview verdict={verdict} />
      <Silenced verdict={verdict} isPage={isPage} />
      {confirmation}
      <UrlLine shown={shown} />
      <Hops hops={verdict.hops} shown={shown} onOpen={onOpen} />
      <PartsTable shown={shown} onOpen={onOpen} isRoomy />
      <details class="edit" onToggle={({ currentTarget }) => setEditing(currentTarget.open)}>
        <summary>{t('edit.title')}</summary>
        {isEditing && <PartsEditor {...{ shown, edits, judge, onOpen }} />}
      </details>
      <div class="result-actions">
        {verdict.address.url && (
          <CopyButton worded label={t('export.clean')} text={() => withoutTracking(verdict) ?? ''} />
        )}
        <ExportMenu
          links={() => [{ link, verdict }]}
          indicators={
            tables && isWarning(verdict.level)
              ? (isExact) => indicatorsOf([{ link, verdict }], isExact, tables)
              : undefined
          }
        />
      </div>
    </section>
  );
}
