// What a person does in a page, and what they see there.

/** Moves the pointer onto an element, in two steps as a hand would. `find` runs in the frame and gives the element. */
export async function pointAt(page, find, frame = page.mainFrame()) {
  const element =
    typeof find === 'string' ? await frame.waitForSelector(find) : await frame.evaluateHandle(find);
  const { x, y } = await element.clickablePoint();
  await page.mouse.move(x - 1, y);
  await page.mouse.move(x, y);
  return { x, y };
}

/** Does something in a page, and tells whether the browser began to leave the page for it. */
export async function navigatesOn(page, act) {
  await page.evaluate(() =>
    window.navigation.addEventListener('navigate', (event) => {
      window.hasNavigated = true;
      event.preventDefault();
    }),
  );
  await act();
  // A form is sent in a task of its own, which has run by the next frame but one.
  return page.evaluate(async () => {
    for (let frames = 0; frames < 2; frames++) await new Promise(window.requestAnimationFrame);
    return window.hasNavigated === true;
  });
}

export const textOf = (page, selector) =>
  page.$eval(selector, (element) => element.innerText.replace(/\s+/g, ' ').trim());
export const textsOf = (page, selector) =>
  page.$$eval(selector, (elements) =>
    elements.map((element) => element.innerText.replace(/\s+/g, ' ').trim()),
  );

/** Puts text in a field in one go, as pasting does. */
export async function fill(page, selector, text) {
  await page.waitForSelector(selector);
  await page.$eval(
    selector,
    (field, value) => {
      field.value = value;
      field.dispatchEvent(new Event('input', { bubbles: true }));
    },
    text,
  );
}

export async function clickButton(page, label, within = 'body') {
  const button = await page.waitForFunction(
    (text, scope) =>
      Array.from(document.querySelectorAll(`${scope} button`)).find(
        (found) => found.checkVisibility() && (found.ariaLabel ?? found.textContent).trim() === text,
      ),
    { polling: 50 },
    label,
    within,
  );
  await button.click();
}

export async function pressWithControl(page, key) {
  const modifier = process.platform === 'darwin' ? 'Meta' : 'Control';
  await page.keyboard.down(modifier);
  await page.keyboard.press(key);
  await page.keyboard.up(modifier);
}
