import type { BrowserName } from '../browser/find';

/** The browser that the command line names. `command` is how the script is run, and appears in the error message. */
export function chosenBrowser(command: string): BrowserName {
  const [choice = 'chrome'] = process.argv.slice(2);
  if (choice === 'firefox') return 'firefox';
  if (choice === 'chrome' || choice === 'chromium') return 'chromium';
  console.error(`There is no browser "${choice}". Use "${command}" for Chrome, or "${command} -- firefox".`);
  process.exit(2);
}
