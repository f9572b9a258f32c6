/** What a page says of itself. Each text is empty if the page has none. */
export interface PageFacts {
  readonly title: string;
  readonly heading: string;
  /** The description of its logo, or else the name of that file. */
  readonly logo: string;
  readonly copyright: string;
  /** Unset if only the texts above are known. */
  readonly content?: PageContent | undefined;
}

export interface PageContent {
  /** The start of its text, and the placeholders of its fields. */
  readonly opening: string;
  /** The host that each of its first links resolves to under its base. Empty for a link that leads nowhere. */
  readonly links: readonly string[];
  /** It asks search engines to leave it out. */
  readonly isUnlisted: boolean;
  readonly secrets: readonly Secret[];
  /** It asks for a password in a field that draws no dots. */
  readonly showsPassword: boolean;
}

/** What a field can ask for. A `code` is a one-time code, and a `phrase` a wallet's recovery phrase or private key. */
export const SECRETS = ['password', 'card', 'code', 'phrase'] as const;
export type Secret = (typeof SECRETS)[number];

export const HANDOVERS = ['form', 'page'] as const;

/** A page that has loaded, as far as it is known beyond its address. */
export interface Visit {
  readonly facts?: PageFacts | undefined;
  /** The text of the link that led here. */
  readonly promise?: string | undefined;
  /** Another site that didn't warn sent the person here, by a `form` or in some other way that is no link to this site. */
  readonly handover?: (typeof HANDOVERS)[number] | undefined;
  /** The secret that a field on the page asks for. If unset, the page is judged as it is on arrival. */
  readonly asks?: Secret | undefined;
}

/**
 * What an address is, if not a link: a form's target, the address of the page itself, a mail's From or Reply-To as a
 * `mailto:` link, or a file's name as a `file:` link.
 */
export const ROLES = ['form', 'password-form', 'page', 'sender', 'reply-to', 'attachment'] as const;

/** What a mail server wrote down about a mail's origin. Each check has the results that it states, such as `pass`. */
export interface Authentication extends Readonly<Record<'spf' | 'dkim' | 'dmarc', readonly string[]>> {
  /** Empty if it gave no name. */
  readonly server: string;
}

/** What a mail's headers say of it. */
export interface MailFacts {
  /** The address in From. Empty if there is none. */
  readonly sender: string;
  /** The sites of its recipients. */
  readonly recipients: readonly string[];
  /** The site that the last server delivered it to, which the sender can't write. Empty if that server didn't say. */
  readonly receiver: string;
  /** The site of the discussion list that it says it came through, or empty. */
  readonly list: string;
  readonly authentication: Authentication | null;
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
  readonly role?: (typeof ROLES)[number] | undefined;
  /** It stands in a document's code, where nobody follows it, so it gets notes at most. */
  readonly isExample?: true;
  /** The mail that it was read from. */
  readonly inMail?: MailFacts | undefined;
  /** It is in a document that was sent or saved as a file, and is no page of a site. */
  readonly isInFile?: boolean | undefined;
  /** Only for the address of a page. */
  readonly visit?: Visit | undefined;
  /** The code that sent this link has already truncated `href` to the length limit. */
  readonly cut?: boolean | undefined;
}
