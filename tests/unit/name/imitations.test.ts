import { expect, it } from 'vitest';
import { readSite } from '../../../src/input/sites';
import { mayContain } from '../../../src/knowledge/fuse-filter';
import { isWarning } from '../../../src/rules/finding';
import { createJudge } from '../../../src/verdict/judge';
import { tables } from '../tables';

const judge = createJudge(tables);
const warns = (host, by = judge) => isWarning(by({ href: `https://${host}/` }).level);

it.each([
  ['an omission that leaves odd words', 'microsot.com', 'wellsfaro.com', 'whatsap.com'],
  ['a slip in a short name that is a word', 'aapple.com', 'apole.com', 'cchase.com'],
  ['letters that look somewhat alike', 'arnazom.com', 'faccdook.com', 'paypai.com'],
  ['the bare name under an abused suffix', 'netflix.tk', 'coinbase.ml', 'wellsfargo.top'],
  ['a word about security', 'dropbox-ssl.com', 'coinbase-sso.com'],
  ['a character of one stroke for a dot', 'netflix乚com.com', 'netflix亅com.net'],
])('warns of %s', (_, ...hosts) => expect(hosts.filter((host) => !warns(host))).toEqual([]));

it.each(['openux.com', 'cornbase.com', 'jcloud.com', 'ample.com', 'appple.is'])('leaves %s alone', (host) =>
  expect(warns(host)).toBe(false),
);

it('never takes a lookalike for an established site by chance', () => {
  const hosts = Array.from({ length: 5000 }, (_, at) => `paypal-login-${at}.top`);
  const lucky = hosts.filter((host) => mayContain(tables.established, host));
  expect(lucky.length).toBeGreaterThan(5);
  expect(lucky.filter((host) => !warns(host))).toEqual([]);
  expect(judge({ href: 'https://whats-on-netflix.com/' }).site.standing).toBe('established');
});

it("takes a brand's closed suffix for its own, but not the hosts under it where anyone can publish", () => {
  const standingOf = (host) => judge({ href: `https://${host}/a` }).site.standing;
  expect(['quiet.amazon', 'quiet.on.aws', 'forms.cloud.microsoft'].map(standingOf)).toEqual([
    'owned',
    'open',
    'shared',
  ]);
});

it('keeps a name reserved, and takes it under another suffix, whatever else of that name is protected', () => {
  for (const protectedSites of [
    ['quillfeather.com', 'quillfeather.sharepoint.com'],
    ['quillfeather.sharepoint.com', 'quillfeather.com'],
  ]) {
    const own = createJudge(tables, { protectedSites });
    expect(warns('quillfeather.net', own)).toBe(true);
    expect(
      ['quillfeather.de', 'quilfeather.de', 'netflix.tk'].map((site) => readSite(site, 'protected', own)),
    ).toEqual([{ entry: 'quillfeather.de' }, { problem: 'warns' }, { problem: 'warns' }]);
  }
});
