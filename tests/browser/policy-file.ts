// Real policy files, and a mail program that only records what it is given.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromiumId, policyFolder } from '../../scripts/browser/chromium-policy';
import { until } from '../../scripts/browser/until';
import { isFirefox } from './harness';

const WEBMAIL = 'https://webmail.example/compose?';

const chromiumFolder = isFirefox ? null : await policyFolder();
export const canSetPolicy = isFirefox || chromiumFolder !== null;

/** This browser's example in the docs, or the same file with other values for Whereto. */
function fileFor(values) {
  const examples = readFileSync('docs/policy.md', 'utf8').match(/(?<=```json\n)[^`]+/g);
  const file = JSON.parse(examples[isFirefox ? 1 : 0]);
  const extensions = isFirefox ? file.policies['3rdparty'].Extensions : file['3rdparty'].extensions;
  if (values) extensions[Object.keys(extensions)[0]] = values;
  return file;
}

function setUpFirefox(it, file) {
  const firefoxPolicies = join(it.scratch, 'policies.json');
  const handlers = [{ name: 'Webmail', uriTemplate: `${WEBMAIL}%s` }];
  file.policies.Handlers = { schemes: { mailto: { action: 'useHelperApp', ask: false, handlers } } };
  writeFileSync(firefoxPolicies, JSON.stringify(file));
  return { firefoxPolicies };
}

function setUpChromium(it, file) {
  const id = chromiumId(it.folder);
  const path = join(chromiumFolder, `whereto-test-${id}.json`);
  writeFileSync(path, JSON.stringify(file).replace('EXTENSION_ID', id));
  it.liftPolicy = () => rmSync(path, { force: true });
  writeFileSync(
    join(it.scratch, 'xdg-email'),
    '#!/bin/sh\nprintf %s "$1" > "$0.part" && mv "$0.part" "$0.link"\n',
    { mode: 0o755 },
  );
  return { env: { PATH: it.scratch + delimiter + process.env.PATH } };
}

/** For `useBrowser`: writes the policy before the browser starts. Without values it is the example of the docs. */
export const withPolicy = (values) => (it) => (isFirefox ? setUpFirefox : setUpChromium)(it, fileFor(values));

function takeMailLink(it) {
  if (isFirefox) {
    const at = it.proxy.requests.findIndex((url) => url.startsWith(WEBMAIL));
    return at >= 0 && decodeURIComponent(it.proxy.requests.splice(at, 1)[0].slice(WEBMAIL.length));
  }
  const path = join(it.scratch, 'xdg-email.link');
  const link = existsSync(path) && readFileSync(path, 'utf8');
  if (link) rmSync(path);
  return link;
}

/** Waits for the next mail that the browser hands to the mail program. */
export async function nextMail(it) {
  const { pathname, searchParams } = new URL(await until('a mail', () => takeMailLink(it)));
  return { to: pathname, subject: searchParams.get('subject'), body: searchParams.get('body') };
}
