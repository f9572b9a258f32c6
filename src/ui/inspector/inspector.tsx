import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../platform/i18n';
import { Masthead } from '../controls/masthead';
import { Organization } from '../controls/set-by';
import { Tabs } from '../controls/tabs';
import { useProfile } from '../profile';
import { CompareTool } from './compare-tool';
import { EncodeTool } from './encode-tool';
import { InspectTool } from './inspect-tool';
import { ResolveTool } from './resolve-tool';

const TOOLS = ['inspect', 'compare', 'resolve', 'encode'] as const;

export function Inspector(): JSX.Element | null {
  const profile = useProfile();
  const [tool, setTool] = useState<(typeof TOOLS)[number]>('inspect');
  if (!profile) return null;
  const tools = {
    inspect: <InspectTool profile={profile} />,
    compare: <CompareTool />,
    resolve: <ResolveTool />,
    encode: <EncodeTool />,
  };
  return (
    <Organization value={profile.policy.organization}>
      <Masthead title={t('inspector.title')}>
        <a href="/options.html" target="_blank">
          {t('options.title')}
        </a>
      </Masthead>
      <main>
        <Tabs
          label={t('inspector.tools')}
          tabs={TOOLS.map((id) => [id, t(`inspector.tool.${id}`)] as const)}
          selected={tool}
          onSelect={setTool}
        >
          {/* All stay mounted, so that nothing typed is lost on switching. */}
          {TOOLS.map((id) => (
            <div key={id} class="tool" hidden={id !== tool}>
              {tools[id]}
            </div>
          ))}
        </Tabs>
      </main>
    </Organization>
  );
}
