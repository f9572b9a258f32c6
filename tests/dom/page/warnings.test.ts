import { beforeEach, expect, test } from 'vitest';
import { createWarnings } from '../../../src/page/checks/warnings';
import './harness';

const DANGER = { kind: 'public', card: { level: 'danger' } };
let counts, warnings, isAnswering;

/** Stands in for the worker, for which any link to `bad.example` is a danger. */
async function ask({ type, links, own }) {
  if (type === 'recount') return void counts.push(own.warnings);
  const cards = links.flatMap(({ href }, index) => (href.includes('bad.example') ? [[index, DANGER]] : []));
  return isAnswering ? { cards, doubts: [] } : undefined;
}

beforeEach(() => {
  const own = (counts = []);
  isAnswering = true;
  warnings = createWarnings({ ask, isAlive: () => own === counts });
  document.body.innerHTML =
    '<a href="https://bad.example/">Sign in</a> <a href="https://good.example/">Home</a>';
});
const judgeAll = () => warnings.judge(document.querySelectorAll('a'));

test('a frame remembers its warnings and no other link, and tells a count only when it is new', async () => {
  await judgeAll();
  await judgeAll();
  expect([[...warnings.known.keys()], counts]).toEqual([[document.links[0]], [1]]);
  warnings.report(true);
  expect(counts).toEqual([1, 1]);
});

test('a frame with no warning says nothing, even when it is asked', async () => {
  document.links[0].remove();
  await judgeAll();
  warnings.report(true);
  expect(counts).toEqual([]);
});

test('a link that a style hides or shows changes the count, with no mutation and far off screen', async () => {
  document.body.insertAdjacentHTML('afterbegin', '<style></style><div style="height:5000px"></div>');
  const { sheet } = document.body.firstChild;
  await judgeAll();
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  sheet.insertRule('a { display: none }');
  await expect.poll(() => counts).toEqual([1, 0]);
  sheet.deleteRule(0);
  await expect.poll(() => counts).toEqual([1, 0, 1]);
});

test('the copy of a link that was drawn afresh inherits its warning, and a link with other text does not', async () => {
  await judgeAll();
  document.body.innerHTML += '';
  expect(warnings.count()).toEqual({ warnings: 1, dangers: 1 });
  document.body.innerHTML = '<a href="https://bad.example/">bad.example</a>';
  expect(warnings.count().warnings).toBe(0);
});

test('a warning stays if the worker does not answer, and the reading says that it failed', async () => {
  await judgeAll();
  isAnswering = false;
  expect([await judgeAll(), await warnings.examine(document.links[0])]).toEqual(['failed', DANGER]);
});
