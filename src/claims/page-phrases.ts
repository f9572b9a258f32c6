import type { Brand } from '../knowledge/brands';
import { once } from '../knowledge/once';
import { FIRM_WORDS, PAGE_WORDS, SHOP_WORDS, TRADE_WORDS } from '../knowledge/page-words';
import { anyOf, otherWordsIn } from './phrases';

const patterns = once(() => ({
  common: new RegExp(anyOf(PAGE_WORDS, FIRM_WORDS), 'g'),
  shop: new RegExp(anyOf(SHOP_WORDS)),
  trades: new Map(
    Object.entries(TRADE_WORDS).map(([sector, words]) => [sector, new RegExp(anyOf(words), 'g')]),
  ),
}));

function withoutTrade(folded: string, brand: Brand | undefined): string {
  const trade = brand && patterns().trades.get(brand.sector);
  return trade ? folded.replace(trade, ' ') : folded;
}

/** The words of folded text, leaving out generic page words and those that are usual in the brand's sector. */
export function ownWordsIn(folded: string, brand?: Brand): string[] {
  return otherWordsIn(withoutTrade(folded, brand).replace(patterns().common, ' '));
}

export function speaksOfTrade(folded: string, brand: Brand): boolean {
  return withoutTrade(folded, brand) !== folded;
}

export function speaksOfShopping(folded: string): boolean {
  return patterns().shop.test(folded);
}
