import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** Imports point one way, down this list. Folders in one row never import each other. */
const LAYERS = [
  ['page', 'worker', 'ui', 'command'],
  ['library'],
  ['platform'],
  ['complete', 'export'],
  ['input'],
  ['verdict'],
  ['rules'],
  ['page-score'],
  ['claims'],
  ['score'],
  ['name'],
  ['unwrap'],
  ['knowledge', 'markup'],
  ['url'],
];
const FIRST_PURE_LAYER = 3;
const PURE = LAYERS.slice(FIRST_PURE_LAYER).flat();

const folders = (names) => `^(?:\\.\\./)+(?:${names.join('|')})(?:/|$)`;

function zone(folder, depth) {
  const above = LAYERS.slice(0, depth + 1)
    .flat()
    .filter((other) => other !== folder);
  const patterns = [
    {
      regex: folders([...above, 'entrypoints', 'scripts']),
      message: 'Imports point one way: see docs/architecture.md.',
    },
  ];
  const isPure = depth >= FIRST_PURE_LAYER;
  if (isPure)
    patterns.push({
      regex: '^(?:webextension-polyfill|preact|wxt|@wxt-dev|node:)',
      message: 'This layer is pure.',
    });
  if (folder === 'page') {
    patterns.push({
      regex: `^(?!(?:\\.\\./)+(?:url/limits$|markup/))(?:${folders([...PURE, 'platform/(?:settings|storage|tables|requests|history)']).slice(1)}|preact|tldts|valibot)`,
      allowTypeImports: true,
      message: 'The content script loads in every frame, so it takes only types from here.',
    });
  }
  return {
    files: [`src/${folder}/**`],
    rules: {
      '@typescript-eslint/no-restricted-imports': ['error', { patterns }],
      ...(isPure && {
        'no-restricted-globals': ['error', 'window', 'document', 'browser', 'chrome', 'fetch', 'navigator'],
      }),
    },
  };
}

export default defineConfig(
  globalIgnores(['.output', '.wxt', '.cache', 'dist', 'src/knowledge/generated']),
  js.configs.recommended,
  { files: ['**/*.{js,mjs}'], languageOptions: { globals: globals.node } },
  { files: ['tests/**'], extends: [tseslint.configs.recommended] },
  {
    files: ['{src,entrypoints,scripts}/**/*.{ts,tsx}', '*.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({
          property,
          message: 'URLs and link text stay text.',
        })),
      ],
    },
  },
  LAYERS.flatMap((row, depth) => row.map((folder) => zone(folder, depth))),
);
