import { expect, it } from 'vitest';
import { cardFor } from '../../../src/page/privacy';

it.each([
  [undefined, null, null],
  [{ kind: 'public', card: 'brand' }, 'brand', 'brand'],
  [{ kind: 'personal', card: 'own', forAnyone: 'brand' }, 'brand', 'own'],
  [{ kind: 'personal', card: 'own', forAnyone: null }, null, 'own'],
])('shows %j as %j when the page acts, and as %j when the person does', (warning, byPage, byPerson) => {
  expect([cardFor(warning, 'page'), cardFor(warning, 'person')]).toEqual([byPage, byPerson]);
});
