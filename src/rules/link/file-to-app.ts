import { APPS } from '../../unwrap/apps';
import { destinationOf } from '../../unwrap/hop';
import type { LinkEvidence } from '../evidence';
import type { Found } from '../finding';

/** A link that makes an installed app fetch a stranger's file, bypassing the browser's download checks. */
export function fileToApp({ hops, last, page }: LinkEvidence): Found<'file-to-app', { app: string }> {
  const app = hops.map(({ address }) => APPS.get(address.url.protocol)).find((one) => one?.takes);
  if (!app?.takes || !last.site || !['stranger', 'hidden'].includes(destinationOf(last, page))) return null;
  return {
    id: 'file-to-app',
    level: app.takes === 'program' ? 'danger' : 'caution',
    part: 'scheme',
    variant: app.takes,
    app: app.name,
  };
}
