import type { Browser, Frame, Page } from 'puppeteer-core';

/** The toolbar popup. Firefox offers no `Page` for it, so this is what both browsers can do. */
export interface Popup {
  /** The function runs in the popup, so it can use nothing from around it. */
  evaluate<Result, Args extends unknown[]>(
    run: (...args: Args) => Result,
    ...args: Args
  ): Promise<Awaited<Result>>;
  press(key: 'Tab' | 'Enter' | 'ArrowRight'): Promise<void>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<void>;
}

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A card, dialog or notice, read out of its closed shadow root. */
export interface Overlay {
  readonly text: string;
  readonly role: string;
  readonly box: Box;
  readonly headline: Box;
  /** Whether a click would land on the overlay. This is never true of a hover card. */
  readonly isOnTop: boolean;
  readonly focused: string | undefined;
  readonly buttons: Readonly<Record<string, Box>>;
}

/** Runs in the page, on a closed shadow root that the driver has opened. */
export const READ_OVERLAY = `function (root) {
  const card = root.querySelector('.card');
  if (!card || !root.host.isConnected) return 'null';
  const box = (element) => { const { x, y, width, height } = element.getBoundingClientRect(); return { x, y, width, height }; };
  return JSON.stringify({
    text: Array.from(card.querySelectorAll('p'), (line) => line.textContent).join('\\n'),
    role: card.getAttribute('role'),
    box: box(card),
    headline: box(card.querySelector('.headline') ?? card),
    isOnTop: root.host.getRootNode().elementFromPoint(box(card).x + 9, box(card).y + 9) === root.host,
    focused: root.activeElement?.textContent,
    buttons: Object.fromEntries(Array.from(card.querySelectorAll('button'), (button) => [button.textContent, box(button)])),
  });
}`;

/** Finds the elements that could be our shadow hosts. */
export const FIND_HOSTS = `[...document.querySelectorAll(':root > div, :root > foreignObject > div, dialog > div, [popover] > div')]`;

export interface LaunchOptions {
  readonly headless?: boolean;
  readonly proxyPort?: number;
  /** Firefox then does less beside showing pages. That speeds up tests, but would distort a benchmark. */
  readonly isFrugal?: boolean;
  readonly dark?: boolean;
  readonly downloads?: string;
  /** The language of the browser's menus, such as `de`, if not the system's. Chromium takes it only on Linux and Windows. */
  readonly language?: string;
  /** Added to the browser's environment. */
  readonly env?: Readonly<Record<string, string>>;
  /** A `policies.json` for Firefox alone. Chromium reads its policies only from the system's folder. */
  readonly firefoxPolicies?: string;
}

/** A real browser in a throwaway profile, and what differs between the two in driving an extension. */
export interface Driver {
  readonly browser: Browser;
  /** Installs or updates the extension from a folder, and gives its origin. */
  install(folder: string): Promise<string>;
  openPopup(page: Page): Promise<Popup>;
  /** `read` is the source of a function that gets each closed root, and gives JSON. */
  overlays(frame: Frame, read?: string): Promise<Overlay[]>;
  uninstall(): Promise<void>;
  stopWorker(): Promise<void>;
  /** The milliseconds that each of the browser's processes has used, by its id. */
  processorTimes(): Promise<Map<number, number>>;
  /** Grants or withdraws access to all sites, as a person would in the browser's settings. */
  setHostAccess(granted: boolean): Promise<void>;
  /** Allows the extension in private windows, which restarts it. */
  allowInPrivateWindows(): Promise<void>;
}
