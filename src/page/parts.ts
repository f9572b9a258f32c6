// Code that few frames need is in separate scripts, which the worker injects. This is what each of them gives the frame.
import type { FrameRequest } from '../platform/messages';
import type { Card } from '../platform/requests';
import type { WrittenLink } from './read/link';
import type { Point } from './surface/draw-card';
import type { Questions } from './surface/questions';
import type { Held } from './surface/replay';
import type { Warnings } from './checks/warnings';

/** The link that the person is pointing at, or has focused. */
export interface Attention {
  readonly link: Element;
  /** What the card stands beside: the link, or the button or field of a form. */
  readonly anchor: Element;
  readonly pointer: Point | null;
  /** True if the person moved to the link, and false if the page put it under a resting pointer. */
  readonly chosen: boolean;
}

export interface Part {
  /** Gets every request to the frame, and gives a reply to those that are its own. */
  readonly answer: (request: FrameRequest) => unknown;
  /** Returns true if nothing else may act on the event. */
  readonly takeEvent?: (event: Event) => boolean;
  readonly onPageChange?: () => void;
}

export interface Surfaces extends Part, Pick<Questions, 'put' | 'warnAboutPage'> {
  readonly showCard: (attention: Attention | null, card: Card | null) => void;
  readonly askAboutLink: (held: Held, card: Card) => void;
}

export interface Parts {
  'link-checks'?: Part & Warnings & { readonly read: (element: Element) => WrittenLink | null };
  surfaces?: Surfaces;
  'page-reader'?: Part;
  'popup-tools'?: Part;
}
