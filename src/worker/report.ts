import browser from 'webextension-polyfill';
import { reportMail } from '../export/mail';
import { toRecord, type Judged } from '../export/records';
import { translate } from '../platform/i18n';
import type { Profile } from '../platform/profile';
import type { RequestOf } from '../platform/requests';
import { tabAddress } from '../platform/tab-address';
import { pageOfFrame, signInWarnings } from '../verdict/frame';
import type { Judge } from '../verdict/judge';
import { openBeside } from './tab';

type ReportRequest = RequestOf<'report' | 'report-sign-in'>;

function judgeAgain(request: ReportRequest, address: string, title: string, judge: Judge): Judged[] {
  if (request.type === 'report')
    return request.links.map((link) => ({
      link,
      verdict: judge({ ...link, page: link.page && pageOfFrame(link.page, address, judge) }),
    }));
  // The page may have changed its title since the question was put. It is reported all the same.
  const warnings = signInWarnings(request, address, title, judge);
  return (warnings.length > 0 ? warnings : [judge({ href: address, role: 'page' })]).map((verdict) => ({
    link: { href: verdict.address.written, role: 'page' },
    verdict,
  }));
}

/**
 * Opens a mail to the policy's address. It takes a tab of its own, so that the page never learns the address, and a
 * webmail doesn't replace the page.
 */
export async function report(
  request: ReportRequest,
  tab: browser.Tabs.Tab,
  { judge, policy }: Profile,
): Promise<void> {
  if (!policy.reportAddress) return;
  const judged = judgeAgain(request, (await tabAddress(tab)) ?? '', tab.title ?? '', judge);
  const records = judged.map((one) => toRecord(one, translate, false));
  await openBeside(reportMail(policy.reportAddress, records, translate), tab);
}
