import { percentDecode } from '../url/percent';
import type { Reader } from './readers';
import type { Wrapper } from './wrappers';

/** A scheme that hands a web address to a program on the computer. */
export interface App extends Wrapper {
  /** Set if the app fetches a document or a program from the address, rather than showing a page. */
  readonly takes?: 'document' | 'program';
}

function app(name: string, read: Reader, takes?: App['takes']): App {
  return { name, kind: 'gateway', hosts: [], path: /^/, read, ...(takes && { takes }) };
}

/** Every web address in the link, plain or escaped. Apps differ in which they take, so all are judged. */
const webAddresses: Reader = ({ href, protocol }) =>
  Array.from(href.slice(protocol.length).matchAll(/https?(?::\/\/(?:(?!%7c)[^|])+|%3a[^&|]+)/gi), ([text]) =>
    /^https?:/i.test(text) ? text : percentDecode(text),
  );

/** Windows reads `\\host@SSL@443\share` as a folder on the web. */
const shares: Reader = ({ href }) =>
  Array.from(
    percentDecode(href).matchAll(/location:\s*(?:\\\\|\/\/|https?:\/\/)([^\\/@&\s]+)/gi),
    ([, host]) => `https://${host}/`,
  );

/** Android opens the address in front of `#Intent` under the scheme named there, or else the fallback. */
const intentTargets: Reader = ({ href }) => {
  const [front = '', extras = ''] = href.replace(/^intent:/, '').split('#Intent;');
  const field = (name: string): string[] =>
    extras
      .split(';')
      .flatMap((pair) => (pair.startsWith(`${name}=`) ? percentDecode(pair.slice(name.length + 1)) : []));
  const own = front.startsWith('//') ? field('scheme').map((scheme) => `${scheme}:${front}`) : [front];
  return [...own, ...field('S.browser_fallback_url')].filter((target) => /^https?:/i.test(target));
};

const office = (name: string): App => app(name, webAddresses, 'document');
const edge = app('Microsoft Edge', (url) => [
  ...webAddresses(url),
  ...(/^[\w-]+\.[a-z]/i.test(url.pathname) ? [url.pathname] : []),
]);
const search = app('Windows Search', shares, 'program');

export const APPS: ReadonlyMap<string, App> = new Map([
  ['microsoft-edge:', edge],
  ['microsoft-edge-https:', app('Microsoft Edge', ({ href }) => [href.replace('microsoft-edge-', '')])],
  ['x-safari-https:', app('Safari', ({ href }) => [href.replace('x-safari-', '')])],
  ['googlechromes:', app('Chrome', ({ href }) => [href.replace('googlechromes', 'https')])],
  ['intent:', app('Android', intentTargets)],
  ['ms-word:', office('Word')],
  ['ms-excel:', office('Excel')],
  ['ms-powerpoint:', office('PowerPoint')],
  ['ms-visio:', office('Visio')],
  ['ms-access:', office('Access')],
  ['ms-project:', office('Project')],
  ['ms-publisher:', office('Publisher')],
  ['onenote:', office('OneNote')],
  ['ms-appinstaller:', app('App Installer', webAddresses, 'program')],
  ['search-ms:', search],
  ['search:', search],
]);
