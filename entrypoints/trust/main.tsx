import { t } from '../../src/platform/i18n';
import { mountPage } from '../../src/ui/mount';
import { ConfirmTrust } from '../../src/ui/trust/confirm-trust';

mountPage(t('guard.trust'), <ConfirmTrust />);
