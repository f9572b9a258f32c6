/** The custom elements that aren't defined yet. A definition may attach shadow roots, which raises no mutation. */
export interface Definitions {
  readonly waitFor: (element: Element, name: string) => void;
  /** Whether any has been defined since this was last asked. */
  readonly haveCome: () => boolean;
}

export function followDefinitions(): Definitions {
  /** One element of each name. */
  const samples = new Map<string, WeakRef<Element>>();
  return {
    waitFor(element, name) {
      if (!samples.has(name) && !element.matches(':defined')) samples.set(name, new WeakRef(element));
    },
    haveCome() {
      const before = samples.size;
      for (const [name, sample] of samples)
        if (sample.deref()?.matches(':defined') !== false) samples.delete(name);
      return samples.size < before;
    },
  };
}
