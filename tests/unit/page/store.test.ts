import { describe, expect, it, vi } from 'vitest';
import { createLinkStore } from '../../../src/page/store/links';
import { createScorer } from '../../../src/page/store/scorer';

const DANGER = { kind: 'public', card: { level: 'danger' } };
const link = (href, text = '') => ({ href, text });

function storeAt(base) {
  const onChange = vi.fn();
  const store = createLinkStore(onChange);
  store.setBase(base);
  return { store, onChange, element: {} };
}

describe('the store', () => {
  it('keeps a verdict until the link or the settings change', () => {
    const { store, element } = storeAt('https://a.example/');
    store.keep(element, store.record(element, link('/x')), undefined);
    expect(store.record(element, link('/x')).scored).toBe(true);
    store.startOver();
    expect(store.record(element, link('/x')).scored).toBe(false);
  });

  it.each([
    ['next', 'https://a.example/one/#top', false],
    ['next', 'https://a.example/two/', true],
    ['/next', 'https://a.example/two/', false],
    ['/next', 'https://b.example/one/', true],
    ['https://c.example/', 'https://b.example/', false],
  ])('knows whether %s is moved by the base %s', (href, base, moved) => {
    const { store, element } = storeAt('https://a.example/one/');
    const entry = store.record(element, link(href));
    store.setBase(base);
    expect(store.hasMoved(entry)).toBe(moved);
  });

  it('lets a warning stand until the verdict on the changed link comes, and drops a verdict that comes too late', () => {
    const { store, element } = storeAt('https://a.example/');
    const first = store.record(element, link('https://bad.example/'));
    store.keep(element, first, DANGER);
    const second = store.record(element, link('/out'));
    expect(store.warnings.get(element)).toBe(DANGER);
    store.keep(element, second, undefined);
    store.keep(element, first, DANGER);
    expect(store.warnings.size).toBe(0);
  });

  it('reports a warning that comes or goes, but not one that moves to a redrawn link', () => {
    const { store, onChange, element } = storeAt('https://a.example/');
    const redrawn = {};
    store.keep(element, store.record(element, link('https://bad.example/')), DANGER);
    store.move(element, redrawn);
    expect(onChange).toHaveBeenCalledTimes(1);
    expect([store.warnings.has(element), store.warnings.has(redrawn)]).toEqual([false, true]);
    store.forget(redrawn);
    expect(onChange).toHaveBeenCalledTimes(2);
  });
});

describe('the scorer', () => {
  const surroundings = () => ({ page: 'https://a.example/', base: 'https://a.example/' });

  it('leaves a batch unscored if the worker does not answer', async () => {
    const { store, element } = storeAt('https://a.example/');
    const entry = store.record(element, link('/x'));
    expect(await createScorer(async () => undefined, store, surroundings).score([[element, entry]])).toBe(
      false,
    );
    expect(entry.scored).toBe(false);
  });

  it('forgets every link where Whereto is paused', async () => {
    const { store, element } = storeAt('https://a.example/');
    const scorer = createScorer(
      async () => ({ settings: { active: false }, cards: [] }),
      store,
      surroundings,
    );
    await scorer.score([[element, store.record(element, link('/x'))]]);
    expect(store.entries.size).toBe(0);
  });

  it('takes no notice of a pause that was answered before the settings changed', async () => {
    const { store } = storeAt('https://a.example/');
    const scorer = createScorer(
      async () => ({ settings: { active: false }, cards: [] }),
      store,
      surroundings,
    );
    const reply = scorer.cardsFor([]);
    scorer.startOver();
    await reply;
    expect(scorer.settings().active).toBe(true);
  });
});
