/** In a mail's header, a field's name is any printable characters. `https:` is none. */
export const FIELD_NAME = String.raw`[!-9;-~]{1,200}:(?!//)`;
export const HEADER_LINE = new RegExp(String.raw`^(?:${FIELD_NAME}|[ \t]+\S)`);

/** The fields in which mail servers name each other. Those names are no links. */
export const SERVER_FIELD =
  /^(?:(?:x-)?received(?:-spf)?|(?:arc-)?authentication-results|dkim-signature|arc-[\w-]+|x-(?:originating|sender)-ip|(?:reporting|remote|received-from)-mta):/i;
