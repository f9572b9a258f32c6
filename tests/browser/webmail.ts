import { setTimeout as sleep } from 'node:timers/promises';
import { html } from './harness';

export const MESSAGE = 'https://usercontent.example.net/message';
const [LEFT, TOP] = [200, 120];

/** A page like webmail: a header, a list of folders, and a pane that scrolls, with a frame as tall as its message. */
export async function openWebmail(it, message, { height = 40, sandbox = null, above = 0, script = '' } = {}) {
  it.proxy.serve(MESSAGE, `<!doctype html><body style="margin:0;font:16px/20px sans-serif">${message}`);
  const page = await it.open(
    `<input id="search" aria-label="Search">
    <div id="pane" style="position:fixed;inset:${TOP}px 0 0 ${LEFT}px;overflow:auto">
      <div style="height:${above}px"></div>
      <div id="message"><iframe title="Message" ${sandbox === null ? '' : `sandbox="${sandbox}"`} src="${MESSAGE}" style="display:block;border:0;width:700px;height:${height}px"></iframe></div>
    </div><script>${script}</script>`,
  );
  const frame = page.frames()[1];
  const corner = async () => ({
    frame,
    x: LEFT,
    y: TOP + above - (await page.$eval('#pane', (pane) => pane.scrollTop)),
  });
  return {
    page,
    frame,
    corner,
    /** Points at a place in the message. A frame in another process takes pointer events only once it has been drawn. */
    async point(x, y) {
      const from = await corner();
      await sleep(300);
      await page.mouse.move(from.x + x - 1, from.y + y);
      await page.mouse.move(from.x + x, from.y + y);
      return { x: from.x + x, y: from.y + y };
    },
    async click(x, y, options) {
      const at = await this.point(x, y);
      await page.mouse.click(at.x, at.y, options);
    },
  };
}

/** Whether a box of a frame with this corner is wholly within the pane. */
export async function isInPane(page, { x, y, width, height }, corner) {
  const [right, bottom] = await page.evaluate(() => [innerWidth, innerHeight]);
  const [left, top] = [corner.x + x, corner.y + y];
  return width > 200 && left >= LEFT && top >= TOP && left + width <= right && top + height <= bottom;
}

export const nested = (body) => html(body).replace('margin:40px', 'margin:0');
