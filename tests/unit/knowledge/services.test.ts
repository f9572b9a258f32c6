import { expect, it } from 'vitest';
import { LISTED_SERVICES, serviceAt } from '../../../src/knowledge/services';
import { SERVICE_ROWS } from '../../../src/knowledge/services/table';
import { createJudge } from '../../../src/verdict/judge';
import { tables } from '../tables';

it('gives each host one row', () => {
  const hosts = SERVICE_ROWS.flatMap(({ hosts }) => hosts.trim().split(/\s+/));
  expect(hosts).toEqual([...LISTED_SERVICES.keys()]);
});

it('knows a listed service with no training, whatever training says of it', () => {
  const judge = createJudge({ ...tables, services: new Map([['x.gd', 'open']]) });
  const siteAt = (host) => judge({ href: `https://${host}/a` }).site;
  expect(siteAt('x.gd').forwarder).toBe('shortener');
  expect(siteAt('forms.gle').standing).toBe('shared');
  expect(siteAt('acme.zendesk.com').standing).toBe('tenant');
});

it.each([
  ['club.s3.eu-west-1.amazonaws.com', 'files'],
  ['ec2-1-2-3-4.compute.amazonaws.com', undefined],
  ['club.pages.dev', 'pages'],
  ['pages.dev.club.example', undefined],
])('finds what %s serves', (host, servesOnly) => {
  expect(serviceAt(host).servesOnly).toBe(servesOnly);
});
