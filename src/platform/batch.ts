/** Small enough that a batch is scored within one animation frame, and that its message is cheap to copy. */
export const MOST_LINKS_IN_BATCH = 500;
/** A batch closes once it holds this many characters, so one long link can take it past this. */
export const BATCH_CHARACTERS = 250_000;
/** Links past this many in one frame are checked only when they are pointed at. */
export const MOST_LINKS_SCANNED = 100_000;
/** A `mailto:` URL has no room for more links than this. */
export const MOST_LINKS_REPORTED = 20;
