import { addPart } from '../../src/page/core';
import { createLinkChecks } from '../../src/page/checks/link-checks';
import { startInFrame } from '../../src/page/start';
import { createSurfaces } from '../../src/page/surface/surfaces';
import { t } from '../../src/platform/i18n';
import { mountPage } from '../../src/ui/mount';
import { Welcome } from '../../src/ui/welcome/welcome';

mountPage(t('welcome.tab'), <Welcome />);
// Content scripts don't run on an extension's own pages, and the example should show the real card.
startInFrame();
addPart('link-checks', createLinkChecks);
addPart('surfaces', createSurfaces);
