import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { createReader } from '../src/page/reader/reader';
import { scope } from '../src/page/scope';

export default defineUnlistedScript({ main: () => scope.wheretoTakeReader?.(createReader) });
