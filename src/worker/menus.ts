import browser from 'webextension-polyfill';
import { t } from '../platform/i18n';
import { askFrame } from '../platform/send';
import { openInspector } from './inspector';

export async function createMenus(): Promise<void> {
  await browser.contextMenus.removeAll();
  for (const context of ['link', 'selection'] as const) {
    browser.contextMenus.create({ id: context, title: t(`menu.${context}`), contexts: [context] });
  }
}

export async function onMenuClick(
  { menuItemId, linkUrl = '', selectionText = '', frameId, frameUrl, pageUrl }: browser.Menus.OnClickData,
  tab?: browser.Tabs.Tab,
): Promise<void> {
  if (menuItemId === 'selection') return openInspector({ href: selectionText }, tab);
  // The browser hands over the URL rewritten. The frame still has it as written, with its text.
  const pointed =
    tab?.id === undefined ? undefined : await askFrame(tab.id, { type: 'pointed-link' }, frameId);
  const isThatLink = pointed && URL.parse(pointed.href, pointed.base)?.href === linkUrl;
  await openInspector(isThatLink ? pointed : { href: linkUrl, page: frameUrl ?? pageUrl }, tab);
}
