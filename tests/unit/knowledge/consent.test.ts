import { expect, it } from 'vitest';
import { reachOf } from '../../../src/knowledge/consent';

const atGoogle = (scopes) => scopes.split(' ').map((scope) => `https://www.googleapis.com/auth/${scope}`);

// The names are those of Microsoft Graph's permissions and of Google's scopes.
it.each([
  [
    'mail',
    [
      ...'Mail.Read Mail.ReadBasic.Shared Mail.Send Mail-Advanced.ReadWrite MailboxSettings.ReadWrite MailboxItem.Read EAS.AccessAsUser.All'.split(
        ' ',
      ),
      'https://outlook.office.com/POP.AccessAsUser.All',
      'https://mail.google.com/',
      ...atGoogle('gmail.readonly gmail.send gmail.settings.sharing'),
    ],
  ],
  [
    'files',
    [
      ...'Files.Read Files.ReadWrite.All Sites.Manage.All Notes.Read AllSites.Read onedrive.readwrite'.split(
        ' ',
      ),
      ...atGoogle('drive drive.readonly drive.metadata.readonly documents spreadsheets.readonly'),
    ],
  ],
  ['registered', ['.default', 'https://graph.microsoft.com/.default']],
  [
    null,
    [
      ...'openid email User.Read MailboxSettings.Read Files.ReadWrite.AppFolder Files.Read.Selected Sites.Selected onedrive.appfolder'.split(
        ' ',
      ),
      ...atGoogle(
        'userinfo.email drive.file drive.appdata drive.install gmail.labels gmail.addons.current.action.compose documents.currentonly',
      ),
    ],
  ],
])('knows the scopes that reach %s', (reach, scopes) => {
  expect(scopes.filter((scope) => reachOf(scope) !== reach)).toEqual([]);
});
