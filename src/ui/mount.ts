import { render, type VNode } from 'preact';
import '../../assets/styles/base.css';
import '../../assets/styles/address.css';

export function mountPage(title: string, page: VNode): void {
  document.title = title;
  render(page, document.body);
}
