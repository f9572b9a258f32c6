import { expect, test } from 'vitest';
import { recordsOf } from '../../../src/export/safe-records';
import { read } from '../input/reader';
import { mail, part } from '../input/samples';
import { english, exported, indicators, text } from './exported';

const FALSE = 'https://paypa1.com/9f8Kq2LmZx7Vb4Nc3';
const PHISH = mail([text(FALSE)], 'From: thief@b.example\r\nTo: ann@firm.example');
const FROM_ANN = 'From: ann@firm.example\r\nTo: it@firm.example';

test.each([
  ['attached', mail([part('message/rfc822', PHISH, 'a.eml')], FROM_ANN)],
  [
    'forwarded in the text',
    mail([text(`From: "a@paypal.com" <thief@b.example>\nTo: bob@firm.example\n\n${FALSE}`)], FROM_ANN),
  ],
  [
    'forwarded in HTML',
    mail(
      [part('text/html', `<p><b>Von:</b> X &lt;thief@b.example&gt;<br><b>An:</b> Ann</p><p>${FALSE}`)],
      FROM_ANN,
    ),
  ],
  [
    'forwarded from home under a new subject',
    mail(
      [text(`---- Forwarded message ----\nFrom: thief@b.example\n\n${FALSE}`)],
      'From: ann@gmail.com\r\nTo: it@firm.example',
    ),
  ],
  [
    'a reply in an honest thread, and then forwarded',
    mail(
      [
        text(
          `Hi\nFrom: thief@b.example\n\nPay at ${FALSE}.\n\nFrom: jo@supplier.example\n\nhttps://supplier.example/`,
        ),
      ],
      FROM_ANN,
    ),
  ],
  [
    'the same in HTML',
    mail(
      [
        part(
          'text/html',
          `<p>From: thief@b.example</p><a href="${FALSE}">Pay</a><p>From: jo@supplier.example</p>`,
        ),
      ],
      FROM_ANN,
    ),
  ],
  [
    'forwarded by Thunderbird',
    mail(
      [
        part(
          'text/html',
          `<tr>\n<th>From: </th>\n   <td>thief@b.example</td></tr><tr><th>To:\n </th>\n<td>ann@firm.example</td></tr>${FALSE}`,
        ),
      ],
      FROM_ANN,
    ),
  ],
  [
    'written under an honest quote',
    mail(
      [text(`Hi\nFrom: thief@b.example\n\nAt 9, Jo <jo@supplier.example> wrote:\n> Hi\n\n${FALSE}`)],
      FROM_ANN,
    ),
  ],
  [
    'forwarded twice, by someone who repeats the link',
    mail(
      [
        text(
          `Hi\nFrom: jo@gmail.com\nSubject: Fwd: Bill\n\nSee ${FALSE}\n\nFrom: thief@b.example\n\n${FALSE}`,
        ),
      ],
      FROM_ANN,
    ),
  ],
  [
    'answered by its victim',
    mail([text(`At 9, X <thief@b.example> wrote:\n> ${FALSE}`)], `${FROM_ANN}, thief@b.example`),
  ],
  [
    'quoted by a partner who warns of it',
    mail(
      [text(`That is false.\n\nAt 9, X <thief@b.example> wrote:\n> ${FALSE}\n`)],
      'From: jo@supplier.example\r\nTo: ann@firm.example',
    ),
  ],
  [
    'answered from home, and then forwarded',
    mail(
      [
        text(
          `Hi\nFrom: ann@gmail.com\nTo: thief@b.example\nSubject: Re: Bill\n\nFrom: thief@b.example\n\n${FALSE}`,
        ),
      ],
      FROM_ANN,
    ),
  ],
  [
    'written under an honest quote in HTML',
    mail(
      [
        part(
          'text/html',
          `<p>From: thief@b.example<p>At 9, Jo &lt;jo@supplier.example&gt; wrote:<p><blockquote>Hi</blockquote><a href="${FALSE}">Pay</a>`,
        ),
      ],
      FROM_ANN,
    ),
  ],
  [
    'dressed as a fax, with a sender in its text',
    mail(
      [text(`A new fax\nFrom: fax@supplier.example\n\n${FALSE}`)],
      'From: thief@b.example\r\nTo: ann@firm.example',
    ),
  ],
  [
    'forwarded as a quote',
    mail(
      [text(`Anfang der weitergeleiteten Nachricht:\n\n> Von: thief@b.example\n>\n> ${FALSE}\n`)],
      FROM_ANN,
    ),
  ],
  [
    'returned by a server',
    `From x\n${PHISH}\nFrom x\n${mail([text(FALSE)], 'From: mailer-daemon@mx.example\r\nTo: ann@firm.example')}`,
  ],
])('the indicators of a false mail that was %s name only its real sender', async (_, source) =>
  expect(
    indicators(await read(source))
      .split('\n')
      .filter((line) => !/^[\da-f]{64}$|^$/.test(line)),
  ).toEqual([FALSE.replace('https', 'hxxps'), 'paypa1.com', 'thief@b.example']),
);

test.each(['Re', 'FW'])(
  'a thief who quotes an honest mail under %s is named, and its sender is not',
  async (word) => {
    const contents = await read(
      mail(
        [text(`${FALSE}\n\nFrom: jo@supplier.example\nTo: thief@b.example\n\nhttps://c.example/`)],
        'From: thief@b.example\r\nTo: ann@firm.example',
      ).replace('Your invoice', `${word}: Bill`),
    );
    const report = exported(contents, 'txt', 'brief');
    for (const all of [indicators(contents), report]) expect(all).toContain('thief@b.example');
    expect(indicators(contents)).not.toContain('supplier');
    // The report lists every sender of what seems to be a forward.
    expect(report.includes('supplier')).toBe(word === 'FW');
  },
);

test.each([
  [
    'forwards it with only a name as its recipient',
    'zora@firm.example',
    'Hi\nFrom: a@b.example\nTo: Zora\n\n',
  ],
  ['is named in the address of its sender', 'bounce+it=firm.example@b.example', ''],
])('no export has a recipient who %s', async (_, sender, front) => {
  const source = mail(
    [text(`${front}${FALSE}?e=zora@firm.example`)],
    `From: ${sender}\r\nTo: it@firm.example`,
  );
  const contents = await read(source.replace('Your invoice', 'Fwd: Bill'));
  expect(indicators(contents) + exported(contents, 'json', 'masked')).not.toContain('firm');
  expect(indicators(contents)).toContain('@b.example');
});

test('a forwarded attachment is put down to the latest mail of the thread, and to its Reply-To', async () => {
  const thread =
    'Hi\nFrom: thief@b.example\nReply-To: loot@c.example\nSubject: Re: Bill\n\nFrom: jo@supplier.example';
  const contents = await read(mail([text(thread), part('text/plain', 'x', 'Bill.pdf.exe')], FROM_ANN));
  expect(indicators(contents).match(/.*@.*/g)).toEqual(['thief@b.example', 'loot@c.example']);
});

test("a colleague's false link is not put down to the supplier whom they quote", async () => {
  const thread = `Hi\nFrom: tom@firm.example\n\n${FALSE}\n\nFrom: jo@supplier.example\n\nOn Friday.`;
  expect(indicators(await read(mail([text(thread)], FROM_ANN)))).not.toContain('@');
});

test.each(['-- Forwarded message --\nFrom: Account Team\n\n', 'At 9, Account Team wrote:\n> '])(
  'nobody is blamed for a link that is quoted under only a name: %j',
  async (front) => {
    const source = mail([text(`Real?\n\n${front}${FALSE}\n`)], 'From: ann@gmail.com\r\nTo: it@firm.example');
    expect(indicators(await read(source))).not.toContain('@');
  },
);

test("a thief's Reply-To is listed though the mail quotes another", async () => {
  const headers = 'From: thief@b.example\r\nReply-To: loot@c.example\r\nTo: ann@firm.example';
  const contents = await read(mail([text(`${FALSE}\n\nFrom: jo@supplier.example`)], headers));
  expect(indicators(contents).match(/.*@.*/g)).toEqual(['thief@b.example', 'loot@c.example']);
});

test("a sender's own address is redacted in a link, since they may only be asking about it", async () => {
  const { links } = await read(mail([text(`Is this real? ${FALSE}?e=ann@firm.example`)], FROM_ANN));
  expect(recordsOf(links, english, 'masked')[1]).toMatchObject({
    from: 'ann@firm.example',
    href: `${FALSE}?e=[email]`,
  });
});

test('the report names the sender whom a colleague quotes, and keeps the ending of a file', async () => {
  const parts = [
    text(`Don't click.\nOn Monday, Bad <thief@b.example> wrote:\n> ${FALSE}`),
    part('text/plain', 'x', 'Bill_it@firm.example.pdf.exe'),
  ];
  expect(exported(await read(mail(parts, FROM_ANN)), 'txt', 'brief')).toMatch(
    /thief@b\.example[^]*Bill_email\.pdf\.exe/,
  );
});

test('the indicators hold no password, and nothing of a link whose only fault is one', async () =>
  expect(indicators(await read('https://jo:hunter2@paypa1.com/\nhttps://jo:hunter2@db.example/'))).toBe(
    'hxxps://jo:@paypa1.com/\npaypa1.com\n',
  ));
