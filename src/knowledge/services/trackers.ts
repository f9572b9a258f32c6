// Many senders count their clicks under their own domains, which no table can list. Those are told by their form.

/** A sender's own click counter mostly says what it is in its name. */
export function isNamedAsTracker(hostname: string): boolean {
  return /^(?:click\w*|clk|trk|track(?:ing)?|links?)\./.test(hostname);
}

/** The paths of mailing services that run under each sender's own domain: SendGrid, Mailchimp, HubSpot, SparkPost. */
export function isTrackerPath({ hostname, pathname, search }: URL): boolean {
  // Any other mailing service is told by its host's name, with the link's id as one long token.
  if (isNamedAsTracker(hostname) && /[\w-]{24}/.test(pathname + search)) return true;
  if (pathname.endsWith('/click')) return /^\?(?:upn|u)=/.test(search);
  return /^\/(?:e3t\/|e2t\/|f\/a\/[\w-]{20,}~~\/)/.test(pathname);
}

/** Looser than `isTrackerPath`: a host or a path of the kind that senders give their click counters. It never takes a warning away. */
export function looksLikeTracker(url: URL): boolean {
  const isNamedSo =
    /^(?:click\w*|clk|trk|track\w*|links?|lnk|e?mail\w*|e|em\d*|r|t|go|url\d+|lists?|news\w*)\./.test(
      url.hostname,
    );
  return (
    (isNamedSo && url.pathname !== '/') ||
    isTrackerPath(url) ||
    /^\/(?:CL0|ls|mk\/cl|track|click|redirect|out|go|visit)\b/.test(url.pathname)
  );
}
