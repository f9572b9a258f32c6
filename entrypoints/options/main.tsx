import { t } from '../../src/platform/i18n';
import { mountPage } from '../../src/ui/mount';
import { Options } from '../../src/ui/options/options';

mountPage(t('options.tab'), <Options />);
