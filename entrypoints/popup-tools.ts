import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { describeBase } from '../src/page/tools/base';
import { locate } from '../src/page/tools/locate';
import { scope } from '../src/page/tools/scope';

export default defineUnlistedScript({ main: () => void (scope.wheretoTools = { describeBase, locate }) });
