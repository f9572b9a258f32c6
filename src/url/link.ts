/** What a page says of itself. Each text is empty if the page has none. */
export interface PageFacts {
  readonly title: string;
  readonly heading: string;
  /** The description of its logo, or else the name of that file. */
  readonly logo: string;
  readonly copyright: string;
  /** It is marked up as an article, or is mostly long paragraphs. */
  readonly isArticle: boolean;
}

/** What a field can ask for. A `code` is a one-time code, and a `phrase` a wallet's recovery phrase or private key. */
export const SECRETS = ['password', 'card', 'code', 'phrase'] as const;
export type Secret = (typeof SECRETS)[number];

/** A page that has loaded, as far as it is known beyond its address. */
export interface Visit {
  readonly facts?: PageFacts | undefined;
  /** The text of the link that led here. */
  readonly promise?: string | undefined;
  /** It is judged as at a field for this. Otherwise it is judged as on arrival. */
  readonly asks?: Secret | undefined;
}

/** A link as the page has it. */
export interface Link {
  /** The attribute as written. */
  readonly href: string;
  /** What a person sees, or else the description of its picture. */
  readonly text?: string | undefined;
  readonly page?: string | undefined;
  /** The effective base. It defaults to `page`. */
  readonly base?: string | undefined;
  /** What the address is, if not a link: a form's target, or the address of the page itself. */
  readonly role?: 'form' | 'password-form' | 'page' | undefined;
  /** Only for the address of a page. */
  readonly visit?: Visit | undefined;
  /** The sender already cut `href` to the limit. */
  readonly cut?: boolean | undefined;
}
