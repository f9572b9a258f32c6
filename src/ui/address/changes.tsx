import type { JSX } from 'preact';
import { maskSecrets } from '../../unwrap/secrets';
import { parameterChanges } from '../../url/comparison';
import { Raw } from '../controls/raw';
import { Sentence } from '../controls/sentence';
import { Explanation } from './row';

/** Names the parameters that one URL adds to another, drops or changes. */
export function Changes({ before, after }: { before: URL | null; after: URL | null }): JSX.Element | null {
  if (!before || !after) return null;
  const changes = parameterChanges(before, after);
  return (
    <>
      {(['added', 'dropped', 'changed'] as const).map((kind) => {
        const names = <Raw text={changes[kind].map((name) => maskSecrets(name)).join(', ')} longest={200} />;
        return (
          changes[kind].length > 0 && (
            <Explanation key={kind}>
              <Sentence id={`changes.${kind}`} values={{ names }} />
            </Explanation>
          )
        );
      })}
    </>
  );
}
