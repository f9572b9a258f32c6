// When the PDF library can't parse a page's commands or a link, it skips them and tells only the console. A PDF
// viewer may still show what was skipped.

const SKIPPED =
  /ignoring (?:errors during|XObject|sub-stream|annotation data)|Invalid stream|Unknown command|_parsedAnnotations/;

export interface SkipWatch {
  readonly hasSkipped: () => boolean;
  readonly end: () => void;
}

/** Takes the console's warnings until `end` is called. */
export function watchForSkips(): SkipWatch {
  const { warn } = console;
  let hasSkipped = false;
  console.warn = (message: unknown) => void (hasSkipped ||= SKIPPED.test(String(message)));
  return { hasSkipped: () => hasSkipped, end: () => void (console.warn = warn) };
}
