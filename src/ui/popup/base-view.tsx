import { Crosshair } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../platform/i18n';
import type { BaseDescription } from '../../platform/messages';
import { askFrame, TOP_FRAME } from '../../platform/send';
import { maskSecrets } from '../../unwrap/secrets';
import { hostOf } from '../../url/address';
import { siteOf } from '../../url/host';
import { forDisplay } from '../../verdict/sentences';
import { Explanation, PartRow } from '../address/row';
import { Raw } from '../controls/raw';
import { Sentence } from '../controls/sentence';
import type { Frames } from './frames';
import { useLocate } from './locate';

function siteAt(address: string | null): string | null {
  const url = URL.parse(address ?? '');
  const host = url && hostOf(url);
  return host && siteOf(host);
}

function Masked({ text }: { text: string }): JSX.Element {
  return <Raw text={maskSecrets(text)} longest={300} />;
}

function FrameBase({
  description,
  onLocate,
}: {
  description: BaseDescription;
  onLocate: (id: number) => void;
}): JSX.Element {
  const { url, source, written, target, ignored, strays, page, dropped, resources } = description;
  const [site, pageSite] = [siteAt(url), siteAt(page)];
  const row = { span: undefined, highlight: () => undefined };
  return (
    <>
      <dl class="parts">
        <PartRow name="part.base" copy={url ?? ''} {...row}>
          {url !== null && <Masked text={url} />}
          <Explanation>{t(`base.source.${source}`)}</Explanation>
          {written !== null && written !== url && (
            <Explanation>
              <Sentence id="escapes.written" values={{ text: <Masked text={written} /> }} />
            </Explanation>
          )}
          {dropped !== null && <p class="notice">{t('base.dropped', { segment: forDisplay(dropped) })}</p>}
          {site !== null && pageSite !== null && site !== pageSite && (
            <p class="notice">{t('base.foreign', { site })}</p>
          )}
        </PartRow>
        <PartRow name="part.target" copy={target ?? '_self'} {...row}>
          <Raw text={target ?? '_self'} longest={120} />
          <Explanation>{t(target === null ? 'base.no-target' : 'base.target')}</Explanation>
        </PartRow>
        {ignored.map(({ href, reason }, at) => (
          <PartRow key={at} name="part.ignored" copy={href} {...row}>
            <Masked text={href} />
            <Explanation>{t(`base.ignored.${reason}`)}</Explanation>
          </PartRow>
        ))}
      </dl>
      {resources.count > 0 && (
        <div class="resources">
          <p>{t('base.resources', { count: resources.count })}</p>
          <ul>
            {resources.sample.map(({ kind, href, url, status }, at) => (
              <li key={at}>
                <span class="tag">{t(`base.kind.${kind}`)}</span> <Masked text={`${href} → ${url}`} />
                <span class={status >= 400 ? 'status problem' : 'status muted'}>
                  {status || t('base.no-status')}
                </span>
              </li>
            ))}
          </ul>
          {resources.count > resources.sample.length && (
            <Explanation>{t('more.items', { count: resources.count - resources.sample.length })}</Explanation>
          )}
        </div>
      )}
      {strays.count > 0 && (
        <div class="strays">
          <p>{t('base.strays', { count: strays.count })}</p>
          <ul>
            {strays.sample.map(({ id, href, url }) => (
              <li key={id}>
                <Masked text={`${href} → ${url ?? ''}`} />
                <button
                  type="button"
                  class="icon"
                  title={t('links.locate')}
                  aria-label={t('links.locate')}
                  onClick={() => onLocate(id)}
                >
                  <Crosshair size={14} aria-hidden />
                </button>
              </li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}

/** The base of the page, and of each frame that has links, files or a base of its own. */
export function BaseView({ tabId, frames }: { tabId: number; frames: Frames }): JSX.Element {
  const [descriptions, setDescriptions] = useState<readonly (readonly [number, BaseDescription])[]>([]);
  const [locate, located] = useLocate(tabId);
  useEffect(() => {
    const asked = [...frames.tallies].map(async ([id, { links }]) => {
      const description = await askFrame(tabId, { type: 'describe-base' }, id);
      if (!description) return [];
      const { source, resources, ignored } = description;
      const isTelling =
        id === TOP_FRAME || source === 'element' || links + resources.count + ignored.length > 0;
      return isTelling ? [[id, description] as const] : [];
    });
    void Promise.all(asked).then((answers) => setDescriptions(answers.flat()));
  }, [tabId, frames.tallies.get(TOP_FRAME)]);
  return (
    <>
      {descriptions.map(([frameId, description]) => (
        <div key={frameId} class="frame-base">
          {frameId !== 0 && (
            <h2>
              <Sentence
                id="base.frame"
                values={{ address: <Raw text={maskSecrets(description.page)} longest={80} /> }}
              />
            </h2>
          )}
          <FrameBase
            description={description}
            onLocate={(id) => locate({ frameId, loadedAt: description.loadedAt, id })}
          />
        </div>
      ))}
      {located}
    </>
  );
}
