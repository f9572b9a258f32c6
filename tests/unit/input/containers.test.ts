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
    "a calendar's next property",
    `BEGIN:VCALENDAR\nX-MEETING:${B}${'a'.repeat(50)}\nX-OWNER_ID:12\nUID:7@c.example\nEND:VCALENDAR`,
    [B + 'a'.repeat(50)],
  ],
  [
    'a calendar folded inside a character',
    Buffer.from('BEGIN:VCALENDAR\r\nURL:https://b\xc3\r\n \xbccher.example/\r\n', 'latin1'),
    ['https://bücher.example/'],
  ],
  ['JSON with a URL as a key, and a key twice', `{"${A}": 1, "u": "${B}", "u": 2}`, [A, B]],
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
