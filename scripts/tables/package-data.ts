import { readFileSync } from 'node:fs';

/** Reads a JSON file from an installed package, whether or not the package exports it. */
export function packageJson<Data>(path: string): Data {
  return JSON.parse(readFileSync(new URL(`../../node_modules/${path}`, import.meta.url), 'utf8')) as Data;
}
