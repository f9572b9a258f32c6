import type { ComponentChildren, JSX } from 'preact';

interface Props<Id extends string> {
  readonly label: string;
  readonly tabs: readonly (readonly [Id, ComponentChildren])[];
  readonly selected: Id;
  readonly onSelect: (id: Id) => void;
  readonly children: ComponentChildren;
}

export function Tabs<Id extends string>({
  label,
  tabs,
  selected,
  onSelect,
  children,
}: Props<Id>): JSX.Element {
  const onKeyDown = (event: KeyboardEvent): void => {
    const current = tabs.findIndex(([id]) => id === selected);
    const next = { ArrowRight: current + 1, ArrowLeft: current - 1, Home: 0, End: -1 }[event.key];
    const [id] = (next === undefined ? undefined : tabs.at(next % tabs.length)) ?? [];
    if (id === undefined) return;
    event.preventDefault();
    onSelect(id);
    document.getElementById(`tab-${id}`)?.focus();
  };
  // With no tabs the panel stands alone, and keeps its state for when they come back.
  const hasTabs = tabs.length > 0;
  return (
    <>
      {hasTabs && (
        <div class="tabs" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
          {tabs.map(([id, title]) => (
            <button
              key={id}
              id={`tab-${id}`}
              type="button"
              role="tab"
              aria-selected={id === selected}
              aria-controls="panel"
              tabIndex={id === selected ? 0 : -1}
              onClick={() => onSelect(id)}
            >
              {title}
            </button>
          ))}
        </div>
      )}
      <div
        id="panel"
        class={`panel panel-${selected}`}
        role={hasTabs ? 'tabpanel' : undefined}
        aria-labelledby={hasTabs ? `tab-${selected}` : undefined}
        tabIndex={0}
      >
        {children}
      </div>
    </>
  );
}
