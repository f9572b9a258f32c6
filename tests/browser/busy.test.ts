import { expect, test } from 'vitest';
import { CAUTION, DANGER, testOnce, useBrowser } from './harness';

const it = useBrowser();

function busyPage(lastRow, lastLink) {
  const still = Array.from({ length: 3000 }, (_, at) => `<a href="https://www.example.com/${at}">${at}</a> `);
  return `<div id="rows"></div>${still.join('')}${lastLink}<script>
    let tick = 0;
    (function draw() {
      rows.innerHTML = Array.from({ length: 300 }, (_, at) => '<a href="https://www.example.com/' + at + '?t=' + tick + '">Quote</a> ').join('') + '${lastRow}';
      tick++;
      requestAnimationFrame(draw);
    })();</script>`;
}

test.each([
  ['below them', '', `<a href="${DANGER}">Sign in</a>`],
  ['among them', `<a href="${DANGER}">Sign in</a>`, ''],
])(
  'with 300 rows redrawn in every frame, a dangerous link %s is counted, and no link that has gone',
  async (_, row, link) => {
    const page = await it.open(busyPage(row, link));
    await it.expectBadge(page, '1');
    const popup = await it.popup(page);
    await expect.poll(() => popup.text('#tab-links')).toMatch(/^Links 3,[0-3]\d\d 1 warning$/);
  },
);

testOnce('thousands of buttons and hundreds of nested links are all read', async () => {
  const page =
    await it.open(`<form method="post">${'<button formaction="/a">A</button>'.repeat(3000)}<button formaction="${CAUTION}">B</button></form><script>
    for (let at = 300, parent = document.body; at--; )
      parent = parent.appendChild(Object.assign(document.createElement('a'), { href: at ? 'https://www.example.com/' : '${DANGER}', text: 'Link ' }));</script>`);
  await it.expectBadge(page, '2');
});
