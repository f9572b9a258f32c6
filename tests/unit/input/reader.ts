import { pixelsOf } from '../../../scripts/pixels';
import { readInput } from '../../../src/input/read';

export const [A, B] = ['https://a.example/x?y=1,2', 'https://b.example/'];

export const read = (input) => readInput(input, { pixelsOf });
export const linksOf = async (input) => (await read(input)).links.map(({ link }) => link);

/** Without the sender that every sample mail has. */
export const hrefsOf = async (input) =>
  (await linksOf(input)).map(({ href }) => href).filter((href) => !href.startsWith('mailto:billing'));
