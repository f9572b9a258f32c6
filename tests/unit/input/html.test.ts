import { describe, expect, test } from 'vitest';
import { A, B, hrefsOf, linksOf, read } from './reader';

describe('HTML', () => {
  test('gives links with their seen text and base, refreshes, frames and forms', async () => {
    const source = `<meta http-equiv=refresh content="0; URL='next'"><base href="${B}">
      <a href="a">pay<span style="display:none">ment </span>pal.com</a><iframe src="f"></iframe>
      <form action="/go?old"><input type=hidden name=to value=7></form><a href="i"><img alt="Logo"></a>`;
    expect(await linksOf(source)).toMatchObject([
      { href: 'next', base: B },
      { href: 'a', text: 'paypal.com' },
      { href: 'f' },
      { href: '/go?to=7', role: 'form' },
      { href: 'i', text: 'Logo' },
    ]);
  });

  test.each([
    [`<a href="${A}" aria-label="www.paypal.com"><img src=x></a>`, [{ text: 'www.paypal.com' }]],
    [
      `<form method=post><input type=password><button formaction="${A}">Go</button></form>`,
      [{ href: A, role: 'password-form' }],
    ],
    [
      `<form id=f method=post action="${A}"></form><input form=f type=PASSWORD>`,
      [{ href: A, role: 'password-form' }],
    ],
    [
      `<table><form action="${B}"><tr><td><input type=password name=p value=secret></table>`,
      [{ href: `${B}?p=`, role: 'password-form' }],
    ],
    [`<template><base href="${A}"></template><base href="${B}"><a href=x>x</a>`, [{ base: B }]],
    [
      `<form action="${B} "><input type=password name=p value=secret><select name=s><option>1<option selected>2</select></form>`,
      [{ href: `${B}?p=&s=2` }],
    ],
  ])('reads %s as the content script does', async (source, links) => {
    expect(await linksOf(source)).toMatchObject(links);
  });

  test('is searched beside its markup, block by block', async () => {
    const source = `<div>paypa1[.]com</div><div>hxxps://a.example/?a=1&copy=2</div>\nHelp<${B}>\n<a href="https://c.example/">c</a>`;
    expect(await hrefsOf(source)).toEqual([
      'paypa1.com',
      'https://a.example/?a=1&copy=2',
      B,
      'https://c.example/',
    ]);
  });

  test('is read in the encoding that it declares, and its scripts are owned up to', async () => {
    const source = Buffer.from(
      '<meta charset="iso-8859-15"><script>location = "https://bücher.example/"</script>',
      'latin1',
    );
    expect(await read(source)).toMatchObject({
      links: [{ link: { href: 'https://bücher.example/' } }],
      unread: [{ unread: 'scripts' }],
    });
  });

  test('inside a URL is part of it', async () => {
    const href = 'data:text/html,<a href="x">Sign in</a>';
    expect(await hrefsOf(`${href}\n${B}`)).toEqual([href, B]);
  });
});

test.each([
  ['a handler of an event', `<body onload="location='${B}'"><p>Hello`, [B]],
  [
    'a button for Outlook alone',
    `<!--[if mso]><v:roundrect href="${A}">Pay</v:roundrect><![endif]--><a href="${B}">Pay</a>`,
    [A, B],
  ],
  [
    'a refresh with a quote',
    `<meta http-equiv=refresh content="0;url=https://paypal.com'@c.example/">`,
    ["https://paypal.com'@c.example/"],
  ],
  [
    'frames nested six deep',
    Array.from({ length: 6 }).reduce(
      (inner) => `<iframe srcdoc="${inner.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"></iframe>`,
      `<a href="${B}">Go</a>`,
    ),
    [B],
  ],
  [
    'pictures and namespaces',
    `<html xmlns="http://www.w3.org/1999/xhtml"><img src="${A}"><a href="${B}">Go</a>`,
    [B],
  ],
  [
    'a style that SVG reads as markup',
    `<svg><style><a href="https://b&#46;example/">Go</a></style></svg>`,
    [B],
  ],
  ['HTML in a cell', `id,body\n1,"<a href=""${B}"">Pay</a>"`, [B]],
])('nothing is lost or made up in %s', async (_, input, hrefs) =>
  expect(await hrefsOf(input)).toEqual(hrefs),
);

test("a section's number is no address, even if an element parts it from its heading", async () =>
  expect(await hrefsOf('<html><h4>7.1.1.1 <acronym>SHA256</acronym></h4><p>198.51.100.9</p>')).toEqual([
    '198.51.100.9',
  ]));
