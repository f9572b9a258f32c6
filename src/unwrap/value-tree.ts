// Opens a value layer by layer. What is shown is decoded only from text that is masked already, so no layer can bring a
// secret to light. The real text is opened beside it, for copying.
import { isSecretParameter, mayBeSecretParameter } from './secret-names';
import { maskSecrets } from './secrets';
import { layerOf, type Entry, type Layer } from './values';

export interface ValueTree {
  readonly name: string;
  readonly shown: string;
  readonly real: string;
  readonly kind?: Layer['kind'];
  readonly children: readonly ValueTree[];
  /** How many more values it holds, for which the budget had no room. */
  readonly more: number;
}

/** What the values of one URL may take between them. */
const BUDGET = { values: 400, characters: 300_000 };
/** Deeper than this a tree can't be drawn. */
const DEEPEST = 24;

/** `shown` is a value as the masked URL has it, and `real` is the same value in the URL itself. */
export type OpenValue = (shown: Entry, real?: Entry) => ValueTree;

function masked([name, text]: Entry): string {
  const isSecret = isSecretParameter(name, text, () => true) || mayBeSecretParameter(name, text);
  return isSecret ? '*'.repeat(text.length) : maskSecrets(text);
}

/** Gives the function that opens the values of one URL. With `isRevealed` it hides no secret that it finds inside them. */
export function createValueOpener(isRevealed: boolean): OpenValue {
  let { values, characters } = BUDGET;

  function open(entry: Entry, [, real]: Entry, depth: number): ValueTree {
    // The URL's own values have been masked with it.
    const [name, shown] = isRevealed || depth === 0 ? entry : [maskSecrets(entry[0]), masked(entry)];
    const leaf = { name, shown, real, children: [], more: 0 };
    if (shown.length > characters || depth >= DEEPEST) return leaf;
    characters -= shown.length;
    const layer = layerOf(shown);
    if (!layer) return leaf;
    const { kind, entries } = layer;
    const reals = shown === real ? entries : layerOf(real)?.entries;
    const kept = entries.slice(0, values);
    values -= kept.length;
    const children = kept.map((child, at) =>
      open(child, (reals?.length === entries.length && reals[at]) || child, depth + 1),
    );
    // A secret may be found only further in, and then the decoded text that holds it can't be shown either.
    const holdsSecret = depth > 0 && children.some((child, at) => child.shown !== kept[at]?.[1]);
    return {
      ...leaf,
      shown: holdsSecret ? '*'.repeat(shown.length) : shown,
      kind,
      children,
      more: entries.length - kept.length,
    };
  }

  return (shown, real = shown) => open(shown, real, 0);
}
