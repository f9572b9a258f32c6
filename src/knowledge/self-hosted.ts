const MAIL = /^(?:outlook|owa|(?:web)?mail|exchange)/;

/**
 * Products that firms run on their own domains, by the name that a link or a title calls them, with the subdomains
 * that firms give them.
 */
export const SELF_HOSTED: ReadonlyMap<string, RegExp> = new Map([
  ['gitlab', /^git/],
  ['github', /^git/],
  ['outlook', MAIL],
  ['outlookweb', MAIL],
  ['zoho', MAIL],
  ['rackspace', MAIL],
  ['sharepoint', /^(?:sharepoint|intranet)/],
  ['atlassian', /^(?:jira|confluence|wiki)/],
  ['bitwarden', /^(?:bitwarden|vault)/],
  ['okta', /^(?:okta|sso)/],
  ['salesforce', /^(?:salesforce|crm)/],
]);
