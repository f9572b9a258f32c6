/** What a page calls itself. */
export type Titles = Readonly<Record<'title' | 'heading' | 'logo', string>>;

/** A frame that asks for a password or a card's number. */
export type SignInPage = Titles & { readonly page: string };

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
  /** Given with the address of a page that asks for a password or a card's number. */
  readonly titles?: Titles | undefined;
  /** The sender already cut `href` to the limit. */
  readonly cut?: boolean | undefined;
}
