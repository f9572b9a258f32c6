import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { addPart } from '../src/page/core';
import { createTools } from '../src/page/tools/tools';

export default defineUnlistedScript({ main: () => addPart('popup-tools', createTools) });
