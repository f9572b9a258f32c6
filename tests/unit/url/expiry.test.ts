import { expect, test } from 'vitest';
import { expiryOf } from '../../../src/url/expiry';

const END = '2027-01-01T13:00:00.000Z';
const SECONDS = Date.parse(END) / 1000;
const POLICY = btoa(`{"Statement":[{"Condition":{"DateLessThan":{"AWS:EpochTime":${SECONDS}}}}]}`).replaceAll(
  '=',
  '_',
);
const expiryIn = (query) => expiryOf(new URL(`https://a.example/file?${query}`));

test.each([
  ['S3', 'X-Amz-Date=20270101T120000Z&X-Amz-Expires=3600&X-Amz-Signature=a'],
  ['S3', `AWSAccessKeyId=a&Expires=${SECONDS}&Signature=a`],
  ['Google Cloud', 'X-Goog-Date=20270101T120000Z&X-Goog-Expires=3600&X-Goog-Signature=a'],
  ['Google Cloud', `GoogleAccessId=a&Expires=${SECONDS}&Signature=a`],
  ['CloudFront', `Expires=${SECONDS}&Signature=a&Key-Pair-Id=a`],
  ['CloudFront', `Policy=${POLICY}&Signature=a&Key-Pair-Id=a`],
  ['Azure', 'sv=2024-11-04&se=2027-01-01T13%3A00%3A00Z&sig=a'],
])('a link that %s has signed gives its end: %s', (service, query) =>
  expect(expiryIn(query)).toEqual({ service, end: new Date(END) }),
);

test.each([
  `Expires=${SECONDS}`,
  'sig=a&se=1',
  'X-Amz-Signature=a&X-Amz-Expires=60',
  `Key-Pair-Id=a&Expires=${'9'.repeat(20)}`,
])('%s gives none', (query) => expect(expiryIn(query)).toBeNull());

test("Azure's link gives its start too", () =>
  expect(expiryIn(`st=${END}&se=2035-02-01&sig=a`).start).toEqual(new Date(END)));
