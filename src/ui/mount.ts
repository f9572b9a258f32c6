import { render, type VNode } from 'preact';
import { t } from '../platform/i18n';
import '../../assets/styles/base.css';
import '../../assets/styles/address.css';

export function mountPage(title: string, page: VNode): void {
  document.title = title;
  // Screen readers use the language, and so does the browser when it chooses between Japanese and Chinese glyphs.
  document.documentElement.lang = t('language');
  render(page, document.body);
}
