// Usage: node scripts/run.mjs [SCRIPT.ts [ARGUMENT…]]
// Installs the packages and generates the tables where they are missing or stale, then runs the script.
// It starts before any package is there, and leaves standard input and output to the script.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

/**
 * Bundles first, so that the engine runs as it does in the extension. Loaders that compile file by
 * file wrap every closure to keep its name, which makes it several times slower.
 * @param {string} script
 */
async function run(script) {
  const { build } = await import('esbuild');
  const bundle = `.cache/${script}.mjs`;
  const outfile = `${bundle}.${process.pid}`;
  await build({
    entryPoints: [script],
    outfile,
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    tsconfigRaw: {},
  });
  // Several runs at once must never see half a file.
  renameSync(outfile, bundle);
  await import(pathToFileURL(bundle).href);
}

/**
 * @param {string} stamp A file, among the step's results, that records what they were made from.
 * @param {string[]} sources
 * @param {string} notice
 * @param {() => unknown} step
 */
async function ensure(stamp, sources, notice, step) {
  const hash = createHash('sha256');
  for (const source of sources) hash.update(readFileSync(source));
  const digest = hash.digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  console.error(notice);
  await step();
  writeFileSync(stamp, digest);
}

await ensure('node_modules/.whereto-stamp', ['package-lock.json'], 'Installing packages…', () =>
  execSync('npm ci --global=false --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error', {
    stdio: ['ignore', process.stderr, process.stderr],
  }),
);
await ensure(
  'src/knowledge/generated/.stamp',
  ['package-lock.json', ...readdirSync('scripts/tables').map((name) => `scripts/tables/${name}`)],
  'Generating tables from the packages…',
  () => run('scripts/tables/generate.ts'),
);

const [script] = process.argv.splice(2, 1);
if (script) await run(script);
