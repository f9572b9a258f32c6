/** What a `<base href>` makes a page's base. That is the page itself if a browser would ignore the element. */
export function effectiveBase<Page extends string | undefined>(
  href: string | undefined,
  page: Page,
): string | Page {
  const declared = URL.parse(href ?? '', page);
  return declared && !/^(?:data|javascript):$/.test(declared.protocol) ? declared.href : page;
}
