import type { Site } from './site';

/** Where a firm puts a product on its own domain: under such a subdomain, or, for a page, at such a path. */
interface Home {
  readonly subdomain: RegExp;
  readonly path?: RegExp;
}

const ANYWHERE = /^/;
const MAIL: Home = { subdomain: /^(?:outlook|owa|(?:web)?mail|exchange)/, path: /^\/(?:owa|ecp)\//i };
/** Roundcube has the parameter `_task` wherever it is put. */
const WEBMAIL: Home = {
  subdomain: /mail|post|correo|zimbra|^mx/,
  path: /^\/(?:\w*mail|roundcube|zimbra|cpsess)|[?&]_task=/i,
};
/** The sign-in page of Active Directory has Microsoft's copyright line, and Exchange's has its logo. */
const MICROSOFT: Home = { subdomain: /^(?:adfs|sts|fs)\b/, path: /^\/(?:adfs|owa|ecp|rdweb)\//i };

/** Products that firms run on their own domains, by the name that a link or a page calls them. */
export const SELF_HOSTED: ReadonlyMap<string, Home> = new Map([
  ['gitlab', { subdomain: /^git/, path: ANYWHERE }],
  ['github', { subdomain: /^git/ }],
  ['outlook', MAIL],
  ['outlookweb', MAIL],
  ['webmail', WEBMAIL],
  ['mail', WEBMAIL],
  ['email', WEBMAIL],
  ['zimbra', WEBMAIL],
  ['zoho', MAIL],
  ['rackspace', MAIL],
  ['sharepoint', { subdomain: /^(?:sharepoint|intranet)/, path: /^\/(?:_layouts|_forms|sites)\// }],
  ['atlassian', { subdomain: /^(?:jira|confluence|wiki)/, path: ANYWHERE }],
  ['bitwarden', { subdomain: /^(?:bitwarden|vault)/, path: ANYWHERE }],
  ['okta', { subdomain: /^(?:okta|sso)/, path: ANYWHERE }],
  ['salesforce', { subdomain: /^(?:salesforce|crm)/, path: ANYWHERE }],
]);

/** Whether a page that uses a product's name has a subdomain or path typical of a self-hosted installation. */
export function isAtHome(
  name: string,
  { host, standing, service }: Site,
  { pathname, search }: URL,
): boolean {
  const home = name === 'microsoft' ? MICROSOFT : SELF_HOSTED.get(name);
  if (!home || standing === 'shared' || service.servesOnly) return false;
  return (
    (host.kind === 'domain' && home.subdomain.test(host.subdomain)) ||
    home.path?.test(pathname + search) === true
  );
}
