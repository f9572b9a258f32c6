import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { addPart } from '../src/page/core';
import { createLinkChecks } from '../src/page/checks/link-checks';

export default defineUnlistedScript({ main: () => addPart('link-checks', createLinkChecks) });
