import type { JSX } from 'preact';
import { forDisplay } from '../../verdict/sentences';

/** A site in ASCII, the one form in which a lookalike can't deceive. */
export function SiteName({ id }: { id: string }): JSX.Element {
  return (
    <b class="site" dir="ltr">
      {forDisplay(id)}
    </b>
  );
}
