import { expect, test } from 'vitest';
import { read } from './reader';

const START = 'Please confirm your details at https://paypal.com.account-check';
test.each([
  [`${START}\n.example/login today`, 'https://paypal.com.account-check.example/login', 'joined'],
  [
    `> ${START}.example/a?id=1\n> 2&step=3`,
    'https://paypal.com.account-check.example/a?id=12&step=3',
    'joined',
  ],
  ['Go <https://a.example/lo\ngin> now', 'https://a.example/login', 'joined'],
  [`${START}.example/ver\nify`, 'https://paypal.com.account-check.example/ver', 'may-go-on'],
  [
    `${START}.example/login\nThank you for your help`,
    'https://paypal.com.account-check.example/login',
    undefined,
  ],
])('a line break in %j', async (text, href, wrapped) => {
  expect((await read(text)).links.map((found) => [found.link.href, found.wrapped])).toEqual([
    [href, wrapped],
  ]);
});
