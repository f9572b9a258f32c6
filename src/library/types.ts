// The library's public types. This file imports nothing, because the package ships it as its declarations.

/** The lists of Whereto's policy. Each entry is a site's name or a URL. */
export interface Settings {
  /** Sites whose lookalikes warn. */
  readonly protectedSites?: readonly string[];
  /** Sites that never warn. */
  readonly trustedSites?: readonly string[];
  /** Sites that are always a danger. */
  readonly blockedSites?: readonly string[];
}

/** A link as a page has it. `base` defaults to `page`. */
export interface LinkInput {
  readonly href: string;
  readonly text?: string;
  readonly page?: string;
  readonly base?: string;
}

/** A page that has loaded: either its HTML, or what is known of it. `text` is that of the link which led there. */
export type PageInput = {
  readonly href: string;
  readonly text?: string;
  /** The secret that a person is about to type there. */
  readonly asks?: 'password' | 'card' | 'code' | 'phrase';
} & (
  | { readonly html: string }
  | { readonly title: string; readonly heading?: string; readonly logo?: string; readonly copyright?: string }
);

export type Level = 'none' | 'note' | 'caution' | 'danger';

/** Offsets into `href`, in UTF-16 units. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Finding {
  readonly id: string;
  readonly level: Level;
  /** Which URL it is about: 0 for the link itself, then each of `hops`. */
  readonly hop: number;
  readonly site: string | null;
  readonly span: Span;
  /** The domain that the link passes for, if there is one. Some findings have further fields of their own. */
  readonly imitates?: string;
  readonly headline: string;
  readonly detail: string;
  readonly advice: string;
}

export interface Result {
  /** The address as written. Here and below, each secret is replaced by as many `*`. */
  readonly href: string;
  readonly url: string | null;
  /** The URLs that known wrappers lead to, in order. */
  readonly hops: readonly string[];
  /** The registrable domain or the IP address at which the link ends. */
  readonly site: string | null;
  readonly level: Level;
  /** The worst first. */
  readonly findings: readonly Finding[];
  readonly parts: readonly (Span & { readonly kind: string })[];
  readonly query: readonly (readonly [name: string, value: string])[];
  /** Why the input could not be checked. */
  readonly error?: string;
}

/** Takes a URL as a person would paste it, a link or a page. It never throws, and fetches nothing. */
export type Inspector = (input: string | LinkInput | PageInput) => Result;
