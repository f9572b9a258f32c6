import { render, type VNode } from 'preact';
import { t } from '../platform/i18n';
import '../../assets/styles/base.css';
import '../../assets/styles/address.css';

export function mountPage(title: string, page: VNode): void {
  document.title = title;
  // Screen readers go by it, and so does the choice between Japanese and Chinese letter shapes.
  document.documentElement.lang = t('language');
  render(page, document.body);
}
