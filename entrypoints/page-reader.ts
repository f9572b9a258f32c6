import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { addPart } from '../src/page/core';
import { createReader } from '../src/page/reader/reader';

export default defineUnlistedScript({ main: () => addPart('page-reader', createReader) });
