import preact from '@preact/preset-vite';
import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import { defineConfig } from 'wxt';
import { withoutCdn } from './scripts/no-cdn';
import { thirdPartyNotices } from './scripts/notices';

const icons = Object.fromEntries([16, 32, 48, 96, 128].map((size) => [size, `icons/${size}.png`]));

/** One character outside ASCII makes the browser keep a whole script as UTF-16, which slows the worker's start. */
const asciiOnly: Plugin = {
  name: 'ascii-only',
  generateBundle(_, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type !== 'chunk') continue;
      file.code = file.code.replace(
        /[\u0080-\uffff]/g,
        (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
      );
    }
  },
};

const noCdn = (): Plugin => ({ name: 'no-cdn', renderChunk: withoutCdn });

export default defineConfig({
  manifestVersion: 3,
  imports: false,
  publicDir: 'assets/public',
  modules: ['@wxt-dev/i18n/module'],
  i18n: { localesDir: 'assets/locales' },
  zip: { excludeSources: ['src/knowledge/generated/**', 'dist/**', 'docs/**', 'tests/**'] },
  hooks: {
    'build:publicAssets': (_, assets) => {
      assets.push(
        { relativeDest: 'THIRD-PARTY-NOTICES.txt', contents: thirdPartyNotices() },
        { relativeDest: 'tables.bin', absoluteSrc: resolve('assets/tables/tables.bin') },
        {
          relativeDest: 'qr-decoder.wasm',
          absoluteSrc: resolve('node_modules/zxing-wasm/dist/reader/zxing_reader.wasm'),
        },
        { relativeDest: 'LICENSE.txt', absoluteSrc: resolve('LICENSE') },
      );
    },
  },
  vite: () => ({
    plugins: [preact({ devToolsEnabled: false }), asciiOnly],
    worker: { format: 'es', plugins: () => [noCdn()] },
    build: {
      target: ['chrome126', 'firefox140'],
      modulePreload: false,
      // Inlining would copy the 75 kB of tldts's suffixes to each place that reads them.
      rolldownOptions: { optimization: { inlineConst: false } },
    },
  }),
  manifest: ({ browser }) => ({
    name: '__MSG_name__',
    description: '__MSG_summary__',
    default_locale: 'en',
    icons,
    action: { default_icon: icons },
    permissions: ['storage', 'scripting', 'contextMenus', 'activeTab', 'webNavigation'],
    optional_permissions: ['history', 'webRequest'],
    host_permissions: ['<all_urls>'],
    omnibox: { keyword: 'url' },
    commands: {
      inspector: { suggested_key: { default: 'Alt+Shift+U' }, description: '__MSG_menu_command__' },
    },
    content_scripts: [
      {
        matches: ['<all_urls>'],
        js: ['content-script.js'],
        run_at: 'document_start',
        all_frames: true,
        match_about_blank: true,
        match_origin_as_fallback: true,
      },
    ],
    content_security_policy: {
      extension_pages:
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; img-src 'self'; connect-src 'self'; object-src 'none'; form-action 'none'",
    },
    ...(browser === 'firefox'
      ? {
          browser_specific_settings: {
            gecko: {
              id: 'whereto@whereto.example',
              strict_min_version: '140.0',
              data_collection_permissions: { required: ['none'] },
            },
          },
        }
      : {
          minimum_chrome_version: '126',
          // Otherwise Chrome opens the extension's pages only in normal windows.
          incognito: 'split',
          // It has types and no more: Chrome drops a value that breaks it, and the settings page could not name it.
          storage: { managed_schema: 'policy-schema.json' },
        }),
  }),
});
