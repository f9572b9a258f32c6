import browser from 'webextension-polyfill';
import { reportMail } from '../export/mail';
import { withoutPersonal } from '../export/personal';
import type { Judged } from '../export/records';
import { recordsOf } from '../export/safe-records';
import { translate } from '../platform/i18n';
import type { Profile } from '../platform/profile';
import type { RequestOf } from '../platform/requests';
import { tabAddress } from '../platform/tab-address';
import { dropSecrets } from '../unwrap/secrets';
import type { Link } from '../url/link';
import { pageOfFrame } from '../verdict/frame';
import type { Judge } from '../verdict/judge';
import { openBeside } from './tab';

function judgeAgain(links: readonly Link[], address: string, judge: Judge): Judged[] {
  // A report with no warnings means that the person doubts the page itself, so report the page.
  const reported: readonly Link[] = links.length > 0 ? links : [{ href: address, role: 'page' }];
  return reported.map((link) => ({
    link,
    verdict: judge({ ...link, page: link.page && pageOfFrame(link.page, address, judge) }),
  }));
}

/**
 * Opens a mail to the policy's report address. It uses a new tab, so that the page never learns the address and a
 * webmail handler doesn't replace the page.
 */
export async function report(
  request: RequestOf<'report'>,
  tab: browser.Tabs.Tab,
  { judge, policy }: Profile,
): Promise<void> {
  if (!policy.reportAddress) return;
  const address = (await tabAddress(tab)) ?? '';
  const records = recordsOf(judgeAgain(request.links, address, judge), translate, 'masked');
  const contents = {
    records,
    total: records.length + (request.more ?? 0),
    tab: withoutPersonal(dropSecrets(address)),
  };
  await openBeside(reportMail(policy.reportAddress, contents, translate), tab);
}
