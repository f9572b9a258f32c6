import type { Script } from '../platform/requests';
import type { Link } from '../url/link';
import { connect, type Answer, type Connection } from './connection';
import type { Part, Parts } from './parts';
import { ownAddress, readPlainLink, surroundings } from './read/link';

/** What every piece of the content script shares. */
export interface Frame extends Connection {
  /** The scripts that have been injected so far. */
  readonly parts: Parts;
  readonly toParts: <Result>(call: (part: Part) => Result) => Result[];
  /** Has a script injected unless it is there, and answers callers in order. Gives undefined if the browser refused. */
  readonly need: <Name extends Script>(name: Name) => Promise<Parts[Name]>;
  /** Starts listening for more types of event. With none, it restores the listeners that it had. */
  readonly hear: (...types: string[]) => void;
  /**
   * Has the worker look at the frame's own address, and inject the reader if it calls for one. A child frame needs that
   * only if it has a text field. It is done once, or `again` if it has been done before.
   */
  readonly meetPage: (again?: boolean) => Promise<unknown>;
  /** A link with its page and base, read as carefully as the frame can by now. */
  readonly describe: (element: Element | null | undefined) => Link | undefined;
}

export function createFrame(answer: Answer, takeEvent: (event: Event) => void): Frame {
  const connection = connect(answer);
  const { ask, isAlive } = connection;
  const parts: Parts = {};
  const coming: { [Name in Script]?: Promise<unknown> | undefined } = {};
  const heard = new Set<string>();
  let meeting: Promise<unknown> | undefined;

  // A page can dispatch any event it likes, but not a trusted one. After an update the old script is still running, and
  // the extension's API throws if it is used.
  const dispatch = (event: Event): unknown => event.isTrusted && isAlive() && takeEvent(event);

  return {
    ...connection,
    parts,
    toParts: (call) => Object.values<Part>({ ...parts }).map(call),
    async need(script) {
      await (coming[script] ??= parts[script] ? Promise.resolve() : ask({ type: 'inject', script }));
      if (!parts[script]) coming[script] = undefined;
      return parts[script];
    },
    hear(...types) {
      for (const type of types.length > 0 ? types.filter((one) => !heard.has(one)) : heard) {
        heard.add(type);
        window.addEventListener(type, dispatch, true);
      }
    },
    async meetPage(again = false) {
      const page = ownAddress();
      // The browser's own pages and local files don't belong to a site, so they aren't checked.
      const isJudged = window !== window.top || /^(?:blob:)?https?:/.test(page);
      if (isJudged && again === (meeting !== undefined)) meeting = ask({ type: 'meet-page', page });
      return meeting;
    },
    describe(element) {
      const link = element && (parts['link-checks']?.read ?? readPlainLink)(element);
      return link ? { ...link, ...surroundings() } : undefined;
    },
  };
}
