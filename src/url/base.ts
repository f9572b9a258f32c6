/** What a `<base href>` makes a page's base, or undefined if a browser would ignore it. */
export function effectiveBase(href: string | undefined, page: string | undefined): string | undefined {
  const declared = URL.parse(href ?? '', page);
  return declared && !/^(?:data|javascript):$/.test(declared.protocol) ? declared.href : undefined;
}
