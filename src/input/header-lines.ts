/** A mail header's field name may be any printable characters. The `https:` of a URL is excluded. */
export const FIELD_NAME = String.raw`[!-9;-~]{1,200}:(?!//)`;
export const HEADER_LINE = new RegExp(String.raw`^(?:${FIELD_NAME}|[ \t]+\S)`);

/** The fields in which mail servers name each other. Those names are no links. */
export const SERVER_FIELD =
  /^(?:(?:x-)?received(?:-spf)?|(?:arc-)?authentication-results|dkim-signature|arc-[\w-]+|x-(?:originating|sender)-ip|(?:reporting|remote|received-from)-mta):/i;
