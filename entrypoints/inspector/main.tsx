import { t } from '../../src/platform/i18n';
import { mountPage } from '../../src/ui/mount';
import { Inspector } from '../../src/ui/inspector/inspector';
import '../../assets/styles/inspector.css';

mountPage(t('inspector.tab'), <Inspector />);
