import browser from 'webextension-polyfill';
import { redactEmails } from '../export/emails';
import { reportMail } from '../export/mail';
import { toRecord, type Judged } from '../export/records';
import { translate } from '../platform/i18n';
import type { Profile } from '../platform/profile';
import type { RequestOf } from '../platform/requests';
import { tabAddress } from '../platform/tab-address';
import { dropSecrets } from '../unwrap/secrets';
import { pageOfFrame, signInWarnings } from '../verdict/frame';
import type { Judge } from '../verdict/judge';
import type { Verdict } from '../verdict/verdict';
import { openBeside } from './tab';

function judgeAgain(
  { links, signIn }: RequestOf<'report'>,
  address: string,
  title: string,
  judge: Judge,
): Judged[] {
  const asPage = (verdict: Verdict): Judged => ({
    link: { href: verdict.address.written, role: 'page' },
    verdict,
  });
  const judged = [
    ...(signIn ? signInWarnings(signIn, address, title, judge).map(asPage) : []),
    ...links.map((link) => ({
      link,
      verdict: judge({ ...link, page: link.page && pageOfFrame(link.page, address, judge) }),
    })),
  ];
  // Where nothing warns, the person has doubts about the page itself.
  return judged.length > 0 ? judged : [asPage(judge({ href: address, role: 'page' }))];
}

/**
 * Opens a mail to the policy's address. It takes a tab of its own, so that the page never learns the address, and a
 * webmail doesn't replace the page.
 */
export async function report(
  request: RequestOf<'report'>,
  tab: browser.Tabs.Tab,
  { judge, policy }: Profile,
): Promise<void> {
  if (!policy.reportAddress) return;
  const address = (await tabAddress(tab)) ?? '';
  const records = judgeAgain(request, address, tab.title ?? '', judge).map((one) =>
    toRecord(one, translate, false),
  );
  const contents = {
    records,
    total: records.length + (request.more ?? 0),
    tab: redactEmails(dropSecrets(address)),
  };
  await openBeside(reportMail(policy.reportAddress, contents, translate), tab);
}
