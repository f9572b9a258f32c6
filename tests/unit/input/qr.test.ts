import { expect, test } from 'vitest';
import { A, B, hrefsOf, read } from './reader';
import { picture } from './samples';

test('every QR code of a picture is read', async () => {
  expect((await hrefsOf(picture(A, B, 'https://c.example/'))).sort()).toEqual([A, B, 'https://c.example/']);
  expect(await read(picture('WIFI:S:home;P:hunter2;;'))).toEqual({
    links: [],
    unread: [{ unread: 'other-qr-code', files: [] }],
  });
});
