import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { scope } from '../src/page/scope';
import { describeBase } from '../src/page/tools/base';
import { locate } from '../src/page/tools/locate';

export default defineUnlistedScript({
  main() {
    scope.wheretoTools = { describeBase, locate };
    if (typeof scope.wheretoListen === 'function') scope.wheretoListen();
  },
});
