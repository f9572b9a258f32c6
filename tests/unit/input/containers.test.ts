import { expect, test } from 'vitest';
import { A, B, hrefsOf } from './reader';
import { mail, part } from './samples';

test.each([
  [
    'a folded calendar',
    'BEGIN:VCALENDAR\r\nDESCRIPTION:Join https://zoom.us\r\n .b.example/x\\nThanks\r\nEND:VCALENDAR',
    ['https://zoom.us.b.example/x'],
  ],
  [
    'mail source between other lines',
    `Check ${A}\n\n${mail([part('text/plain', B)])}\nAlso https://c.example/`,
    [A, B, 'https://c.example/'],
  ],
  [
    'JSON',
    JSON.stringify({ body: `<a href="${A}">Pay</a>`, more: [`${B}\nhttps://c.example/`] }),
    [A, B, 'https://c.example/'],
  ],
  [
    'a log in JSON',
    [A, B].map((url) => JSON.stringify({ message: `Blocked\n"${url}"\nnow` })).join('\n'),
    [A, B],
  ],
])('nothing is lost or made up in %s', async (_, input, hrefs) =>
  expect(await hrefsOf(input)).toEqual(hrefs),
);
