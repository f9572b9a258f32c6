// Installs the packages and generates the tables, where they are missing or stale. It runs before
// any package is there, so it uses Node alone, and it leaves standard input and output to its caller.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';

/**
 * @param {string} stamp A file, among the step's results, that records what they were made from.
 * @param {string[]} sources
 * @param {string} notice
 * @param {string} command
 */
function ensure(stamp, sources, notice, command) {
  const hash = createHash('sha256');
  for (const source of sources) hash.update(readFileSync(source));
  const digest = hash.digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  console.error(notice);
  execSync(command, { stdio: ['ignore', process.stderr, process.stderr] });
  writeFileSync(stamp, digest);
}

ensure(
  'node_modules/.whereto-stamp',
  ['package-lock.json'],
  'Installing packages…',
  'npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error',
);
ensure(
  'src/knowledge/generated/.stamp',
  [
    'package-lock.json',
    'src/knowledge/bloom.ts',
    ...readdirSync('scripts/tables').map((name) => `scripts/tables/${name}`),
  ],
  'Generating the word and site tables…',
  'node --import tsx scripts/tables/generate.ts',
);
