// What `import … from 'whereto'` gives. The engine and its tables load only when an inspector is made.
import type { Inspector, Settings } from '../../src/library/types';

export async function createInspector(settings: Settings = {}): Promise<Inspector> {
  return (await import('./engine')).inspectorFor(settings);
}
