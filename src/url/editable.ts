import { splitUrl, type ParseContext } from './parts';

/** A URL cut into its pieces, all as written, so that joining them gives back every byte. */
export interface EditableUrl {
  /** Up to the host: the scheme, its slashes, and any user name and password. */
  readonly front: string;
  readonly host: string;
  /** From its colon. */
  readonly port: string;
  /** What stands before the first slash of the path, such as the whole of an email address. */
  readonly lead: string;
  readonly segments: readonly string[];
  /** Null if there is no `?`. */
  readonly parameters: readonly string[] | null;
  /** From the `#`. */
  readonly end: string;
}

export function toEditable(text: string, context: ParseContext): EditableUrl {
  const parts = splitUrl(text, context);
  const { start = 0, end: hostEnd = 0 } = parts.find(({ kind }) => kind === 'host') ?? {};
  const [, port = '', lead = '', path = '', query, end = ''] =
    /^(:\d*)?([^/?#]*)([^?#]*)(?:\?([^#]*))?(.*)$/s.exec(text.slice(hostEnd)) ?? [];
  return {
    front: text.slice(0, start),
    host: text.slice(start, hostEnd),
    port,
    lead,
    segments: path.split('/').slice(1),
    parameters: query?.split('&') ?? null,
    end,
  };
}

export function fromEditable({ front, host, port, lead, segments, parameters, end }: EditableUrl): string {
  const query = parameters?.length ? `?${parameters.join('&')}` : '';
  return [front + host + port + lead, ...segments].join('/') + query + end;
}
