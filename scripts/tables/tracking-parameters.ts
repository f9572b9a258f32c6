import { createRequire } from 'node:module';

/** The names that tidy-url drops on every site. Its per-site lists also drop parameters that pages need. */
export function trackingParameters(): string[] {
  const sites = createRequire(import.meta.url)('tidy-url/data/rules.js') as {
    name: string;
    rules: string[];
  }[];
  const names = sites.filter(({ name }) => name === 'Global').flatMap(({ rules }) => rules);
  return [...new Set(names.map((name) => name.toLowerCase()))];
}
