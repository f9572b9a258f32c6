import { expect, test } from 'vitest';
import { readTimestamp } from '../../../src/url/timestamp';

test.each([
  ['1234567890', '2009-02-13T23:31:30.000Z'],
  ['1234567890123', '2009-02-13T23:31:30.123Z'],
  ['9234567890', undefined],
  ['12345678901', undefined],
])('%s is the time %s', (value, time) => expect(readTimestamp(value)?.toISOString()).toBe(time));

test('a number that is named as an id or a phone number is no time', () => {
  const names = ['order_id', 'userId', 'phone', 'candidate', 'isbn', 'exp', 'createdAt', 'start_date'];
  expect(names.filter((name) => readTimestamp('1712345678', name))).toEqual([
    'exp',
    'createdAt',
    'start_date',
  ]);
});
