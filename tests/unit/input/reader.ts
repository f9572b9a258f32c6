import { PICTURE_TOOLS } from '../../../scripts/pixels';
import { readInput } from '../../../src/input/read';
import { readFile } from '../../../src/input/read-file';
import { rowsOf } from '../../../src/input/rows';
import { createJudge } from '../../../src/verdict/judge';
import { tables } from '../tables';

export const [A, B] = ['https://a.example/x?y=1,2', 'https://b.example/'];

const judge = createJudge(tables);

/** What a person is shown: the rows, and the parts that were not read. */
export async function read(content, name) {
  const all = { links: [], unread: [], mails: [] };
  const pieces =
    typeof content === 'string'
      ? [readInput({ content, name }, PICTURE_TOOLS)]
      : readFile({ name, isChosen: true }, new Blob([content]).stream(), PICTURE_TOOLS);
  for await (const { links, unread, mails } of pieces) {
    all.links = all.links.concat([...rowsOf(links, judge)]);
    all.unread.push(...unread);
    all.mails.push(...mails);
  }
  const refusal = all.links.length === 0 && all.unread.find(({ isRefusal }) => isRefusal);
  return refusal ? { refused: refusal.unread } : all;
}

export const linksOf = async (input) => (await read(input)).links.map(({ link }) => link);

/** Without the names of attachments, and the sender that every sample mail has. */
export const hrefsOf = async (input) =>
  (await linksOf(input))
    .filter(({ href, role }) => role !== 'attachment' && !href.startsWith('mailto:billing'))
    .map(({ href }) => href);
