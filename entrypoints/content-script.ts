import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { startInFrame } from '../src/page/start';

// This script is declared as a content script in wxt.config.ts. WXT's own content-script wrapper is not used, because
// it dispatches an event by which a page could detect the extension.
export default defineUnlistedScript({ main: () => startInFrame() });
