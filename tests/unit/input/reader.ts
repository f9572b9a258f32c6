import { PICTURE_TOOLS } from '../../../scripts/pixels';
import { readInput } from '../../../src/input/read';
import { rowsOf } from '../../../src/input/rows';
import { createJudge } from '../../../src/verdict/judge';
import { tables } from '../tables';

export const [A, B] = ['https://a.example/x?y=1,2', 'https://b.example/'];

const judge = createJudge(tables);

/** What a person is shown: the rows, and the parts that were not read. */
export async function read(content, name) {
  const contents = await readInput([{ content, name }], PICTURE_TOOLS);
  return 'refused' in contents ? contents : { ...contents, links: [...rowsOf(contents.links, judge)] };
}

export const linksOf = async (input) => (await read(input)).links.map(({ link }) => link);

/** Without the names of attachments, and the sender that every sample mail has. */
export const hrefsOf = async (input) =>
  (await linksOf(input))
    .filter(({ href, role }) => role !== 'attachment' && !href.startsWith('mailto:billing'))
    .map(({ href }) => href);
