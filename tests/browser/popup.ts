import { until } from '../../scripts/browser/until';

/** Adds reading and clicking to the driver's popup. */
export function withActions(popup) {
  const surface = {
    ...popup,
    /** Waits for the element, since the popup draws itself as its answers come in. */
    text: async (selector = 'body') =>
      (
        await until(`${selector} in the popup`, async () => {
          const texts = await surface.texts(selector);
          return texts.length > 0 && texts;
        })
      )[0],
    texts: (selector) =>
      popup.evaluate(
        (at) =>
          Array.from(document.querySelectorAll(at), (found) => found.innerText.replace(/\s+/g, ' ').trim()),
        selector,
      ),
    click: (selector, label = '') =>
      until(`${selector} ${label} in the popup`, () =>
        popup.evaluate(
          (at, text) => {
            const found = Array.from(document.querySelectorAll(at)).find(
              (element) => !element.disabled && element.textContent.includes(text),
            );
            // Some clicks close the popup, which would take the answer with it.
            if (found) window.setTimeout(() => found.click());
            return found !== undefined;
          },
          selector,
          label,
        ),
      ),
  };
  return surface;
}
