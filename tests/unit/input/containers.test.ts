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
  [
    'an old contact card',
    'BEGIN:VCARD\r\nNOTE;CHARSET=ISO-8859-1;ENCODING=QUOTED-PRINTABLE:Hi=0D=0Ahttps://b=FC=\r\ncher.example/\r\nURL:https\\://b.example/\r\nEND:VCARD',
    ['https://bücher.example/', B],
  ],
  [
    "a mail's body that was copied without its headers",
    `Is ${B}?n=12&m=x real?\n\n${'Please sign in at '.padStart(58, '.')}https://www.a.exa=\nmple/?b=3D1 now`,
    [`${B}?n=12&m=x`, 'https://www.a.example/?b=1'],
  ],
  [
    'a list whose line ends in an empty parameter',
    `${B}${'a'.repeat(54)}?q=\nhttps://c.example/`,
    [`${B}${'a'.repeat(54)}?q=`, 'https://c.example/'],
  ],
  ['a bounce', `host mx.a.example[192.0.2.1] said: see ${B}`, ['mx.a.example', B]],
  ['a list of programs', `Microsoft.Windows.Photos\n${B}`, [B]],
  ['a table of passwords', `name,url,password\nX,${B},Hunter2.co`, [B]],
  ["JSON with a file's name", `{"file": "invoice.zip", "domain": "invoice.mov"}`, ['invoice.mov']],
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
