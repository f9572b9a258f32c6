import type { Link, Secret, Visit } from '../url/link';
import type { Level } from '../rules/finding';
import type { Affected } from './affected';
import type { Card, Relayed, Waiver } from './requests';
import type { Settings } from './settings';

/** All that a frame is told of the settings. It never sees a person's lists of sites. */
export interface FrameSettings extends Pick<Settings, 'hoverCard' | 'clickGuard' | 'guardCautions'> {
  /** False where Whereto is paused, or has lost its access. */
  readonly active: boolean;
}

/** A card, and who may see it. In a frame, `cardFor` in page/privacy.ts decides what to show of it. */
export type Warning =
  /** Anyone would get this card. */
  | { readonly kind: 'public'; readonly card: Card }
  /**
   * The card depends on the sites that this person protects, which a page must not learn. Anyone else would get
   * `forAnyone`.
   */
  | { readonly kind: 'personal'; readonly card: Card; readonly forAnyone: Card | null };

export interface Scores {
  readonly settings: FrameSettings;
  /** By index in the batch. A link that doesn't warn has none, unless it is pointed at. */
  readonly cards: readonly (readonly [index: number, warning: Warning])[];
  /** The links whose text is worth reading as it is drawn, by index. */
  readonly doubts: readonly number[];
}

/**
 * A kind of field that the guard asks about. A user name counts only as the first step of a sign-in, on a page that
 * warns on arrival.
 */
export type SecretField = Secret | 'user-name';

/** A warning about a page, with all that it was judged by, for the inspector and for a report. */
export interface PageWarning {
  readonly warning: Warning;
  readonly page: Link;
}

/**
 * The worker's verdict on a frame's page. It covers every kind of field, so that no keystroke has to wait for the
 * worker.
 */
export interface PageCheck extends Pick<Visit, 'handover'> {
  readonly settings: FrameSettings;
  /** The text of the link that led here, if this page doesn't match what that text promised. */
  readonly promise?: string | undefined;
  /** Only for a top frame. */
  readonly arrival?: (PageWarning & { readonly waived: readonly Waiver[] }) | undefined;
  readonly fields: Partial<Record<SecretField, PageWarning>>;
}

/** What a new inspector is to show: a link, or a capture of a tab as a `data:` URL. */
export type Handoff = Link | { readonly picture: string };

/** One address on a tab's way to its page. */
export interface Step {
  readonly address: string;
  /** The person was at the `start`. A server sent them on from a `redirect`, and a page from a `forward`. */
  readonly role: 'start' | 'redirect' | 'forward' | 'arrival' | 'later';
  /** The status of a redirect, if Whereto may watch requests. */
  readonly status?: number;
}

interface WorkerReplies {
  score: Scores;
  'meet-page': { readonly settings: FrameSettings };
  'check-page': PageCheck;
  /** True if a frame handled the message. */
  relay: true | null;
  'change-settings': 'saved' | 'too-many' | 'newer' | 'failed';
  'read-trail': readonly Step[] | null;
  'take-handoff': Handoff | null;
}

/** Every other request is answered with null. A malformed or misplaced one gets no answer. */
export type WorkerReply<Type> = Type extends keyof WorkerReplies ? WorkerReplies[Type] : null;

/** A link, as the popup lists it. */
export interface LinkRow extends Link {
  readonly id: number;
  readonly text: string;
  readonly url: string | null;
  /** The element's name, such as `a` or `area`. */
  readonly element: string;
  readonly target: string;
  readonly title: string;
  /** The description of its picture. */
  readonly alt: string;
  /** The URLs that a click is reported to. */
  readonly pings: readonly string[];
  readonly level: Level;
  /** It warns, but isn't counted, since the page doesn't draw it. */
  readonly isHidden: boolean;
}

/** Ids start afresh in each document, so a link is known by its id together with the time at which its page loaded. */
interface OfDocument {
  readonly loadedAt: number;
}

export interface LinkPage extends OfDocument {
  readonly page: string;
  readonly base: string;
  readonly rows: readonly LinkRow[];
  readonly more: boolean;
}

export interface BaseDescription extends OfDocument {
  readonly page: string;
  readonly url: string | null;
  readonly source: 'element' | 'document' | 'parent' | 'none';
  /** The `href` of the element in force, as written. */
  readonly written: string | null;
  readonly target: string | null;
  readonly ignored: readonly {
    readonly href: string;
    readonly reason: 'later' | 'unparsable' | 'scheme' | 'blocked';
  }[];
  /** The last segment of a `<base>` that names a folder but lacks its final slash. */
  readonly dropped: string | null;
  /** What the page has asked for by a relative address: how many, and the first few. */
  readonly resources: {
    readonly count: number;
    readonly sample: readonly {
      readonly kind: 'image' | 'script' | 'style' | 'frame' | 'media' | 'other';
      readonly href: string;
      readonly url: string;
      /** The server's answer, or 0 if there was none or the browser doesn't tell. */
      readonly status: number;
    }[];
  };
  /** The links to a `#fragment` that load another page: how many, and the first few. */
  readonly strays: { readonly count: number; readonly sample: readonly LinkRow[] };
}

/** What the worker and the popup ask of a frame, or pass on from another. No page can send these. */
export type FrameRequest =
  /** Each frame that has warnings answers with a `recount` request, since a message to all frames gets only one reply. */
  | { readonly type: 'count' }
  /** Each frame answers the popup with a `tally` request. `opening` tells one opening of the popup from the next. */
  | { readonly type: 'take-stock'; readonly opening: number }
  | { readonly type: 'settings-changed'; readonly links: Affected['links'] }
  | { readonly type: 'secret-waived' }
  | { readonly type: 'list'; readonly warned: boolean; readonly after: number }
  /** Asks for the frame's page, with its title, heading and other facts. */
  | { readonly type: 'own-page' }
  /** Answered only by a frame that shows a field which the guard would ask about. The reply is the page that warns. */
  | { readonly type: 'warned-field' }
  | { readonly type: 'own-address' }
  | { readonly type: 'describe-base' }
  | ({ readonly type: 'locate'; readonly id: number } & OfDocument)
  | { readonly type: 'pointed-link' }
  | (Relayed & { readonly frameId: number });

interface FrameReplies {
  list: LinkPage;
  'own-page': Link;
  'warned-field': Link;
  'own-address': string;
  'describe-base': BaseDescription;
  'pointed-link': Link;
  locate: 'shown' | 'hidden' | 'gone';
  question: true;
}

export type FrameReply<Type> = (Type extends keyof FrameReplies ? FrameReplies[Type] : never) | undefined;
