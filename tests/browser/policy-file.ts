// Real policy files, and a mail program that only records what it is given.
import { createHash } from 'node:crypto';
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { delimiter, join } from 'node:path';
import { ensureBrowser } from '../../scripts/browser/find';
import { until } from '../../scripts/browser/until';
import { isFirefox } from './harness';

const WEBMAIL = 'https://webmail.example/compose?';

/** Chromium reads policies only from the system's folder. Null if this user may not write there. */
async function systemFolder() {
  if (process.platform !== 'linux') return null;
  const path = await ensureBrowser('chromium');
  const product = /chromium/.test(path)
    ? 'chromium'
    : /\.cache/.test(path)
      ? 'opt/chrome_for_testing'
      : 'opt/chrome';
  const folder = `/etc/${product}/policies/managed`;
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
    return folder;
  } catch {
    return null;
  }
}

const chromiumFolder = isFirefox ? null : await systemFolder();
export const canSetPolicy = isFirefox || chromiumFolder !== null;

/** The ID of an unpacked extension comes from its path, so the file concerns no other. */
function chromiumId(folder) {
  const digits = createHash('sha256').update(realpathSync(folder)).digest('hex').slice(0, 32);
  return digits.replace(/./g, (digit) => String.fromCharCode(97 + parseInt(digit, 16)));
}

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
