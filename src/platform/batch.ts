/** A batch is answered within a frame's time, and its message is cheap to copy. */
export const MOST_LINKS_IN_BATCH = 500;
/** A batch closes once it holds this many characters, so one long link can take it past this. */
export const BATCH_CHARACTERS = 250_000;
/** Links past this many in one frame are checked only when they are pointed at. */
export const MOST_LINKS_SCANNED = 100_000;
/** A mail link has no room for more. */
export const MOST_LINKS_REPORTED = 20;
