import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { startInFrame } from '../src/page/start';

// It is declared in wxt.config.ts. WXT's own content-script wrapper announces itself with an event,
// by which a page could detect the extension.
export default defineUnlistedScript({ main: () => startInFrame() });
