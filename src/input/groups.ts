import type { Contents } from './contents';
import type { FoundLink, Mail, Origin, Unread } from './found';

/** What one mail holds, or what one file holds outside any mail. */
export interface Group<Row> {
  readonly file: string | undefined;
  readonly mail: Mail | undefined;
  readonly rows: Row[];
  readonly unread: Unread[];
}

export function groupsOf<Row extends FoundLink>(
  rows: Iterable<Row>,
  { mails, unread }: Omit<Contents, 'links'>,
): Group<Row>[] {
  const groups = new Map<Mail | string | undefined, Group<Row>>();
  function groupAt({ file, mail }: Pick<Origin, 'file' | 'mail'>): Group<Row> {
    const group = groups.get(mail ?? file) ?? { file, mail, rows: [], unread: [] };
    groups.set(mail ?? file, group);
    return group;
  }
  // A mail with nothing in it is listed too.
  for (const mail of mails) groupAt({ file: mail.file, mail });
  for (const row of rows) groupAt(row.place).rows.push(row);
  for (const part of unread) groupAt(part).unread.push(part);
  return [...groups.values()];
}
