import { setOf } from './set-of';

/**
 * Products that firms run on their own servers, by brand, with the subdomains that they give them. Link text may
 * name the brand there.
 */
export const SELF_HOSTED: ReadonlyMap<string, RegExp> = new Map([
  ['GitLab', /^git/],
  ['Outlook', /^(?:outlook|owa|(?:web)?mail|exchange)/],
  ['Atlassian', /^(?:jira|confluence|wiki)/],
  ['Microsoft Office', /^(?:sharepoint|intranet)/],
]);

/** The products whose sign-in page is honestly found on a customer's own domain, as a page's title names them. */
export const RUN_BY_CUSTOMERS = setOf(
  'gitlab github outlook outlookweb sharepoint atlassian bitwarden okta salesforce zoho rackspace',
);
