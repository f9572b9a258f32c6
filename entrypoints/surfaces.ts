import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { addPart } from '../src/page/core';
import { createSurfaces } from '../src/page/surface/surfaces';

export default defineUnlistedScript({ main: () => addPart('surfaces', createSurfaces) });
