import { t } from '../../src/platform/i18n';
import { mountPage } from '../../src/ui/mount';
import { Popup } from '../../src/ui/popup/popup';
import '../../assets/styles/popup.css';

mountPage(t('name'), <Popup />);
