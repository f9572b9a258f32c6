import browser from 'webextension-polyfill';
import { t } from '../platform/i18n';
import { askFrame } from '../platform/send';
import type { InspectorTabs } from './inspector';

export async function createMenus(): Promise<void> {
  await browser.contextMenus.removeAll();
  for (const context of ['link', 'selection'] as const) {
    browser.contextMenus.create({ id: context, title: t(`menu.${context}`), contexts: [context] });
  }
  browser.contextMenus.create({ id: 'qr', title: t('menu.qr'), contexts: ['page', 'image', 'frame'] });
}

export async function onMenuClick(
  inspector: InspectorTabs,
  { menuItemId, linkUrl = '', selectionText = '', frameId, frameUrl, pageUrl }: browser.Menus.OnClickData,
  tab?: browser.Tabs.Tab,
): Promise<void> {
  // A screenshot needs no network request for the picture, and also catches a QR code drawn in a canvas or a table.
  if (menuItemId === 'qr')
    return inspector.open(
      { picture: await browser.tabs.captureVisibleTab(tab?.windowId, { format: 'png' }).catch(() => '') },
      tab,
    );
  if (menuItemId === 'selection') return inspector.open({ href: selectionText }, tab);
  // The browser gives the link's resolved URL. The frame still has the link as written, with its text.
  const pointed =
    tab?.id === undefined ? undefined : await askFrame(tab.id, { type: 'pointed-link' }, frameId);
  const isThatLink = pointed && URL.parse(pointed.href, pointed.base)?.href === linkUrl;
  await inspector.open(isThatLink ? pointed : { href: linkUrl, page: frameUrl ?? pageUrl }, tab);
}
