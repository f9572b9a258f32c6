import { readFileSync } from 'node:fs';

/** Reads a JSON file from an installed package, whether or not the package exports it. */
export function readPackageJson<Data>(path: string): Data {
  return JSON.parse(readFileSync(`node_modules/${path}`, 'utf8')) as Data;
}
