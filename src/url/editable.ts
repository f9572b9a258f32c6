import { splitUrl, type ParseContext } from './parts';

/** A URL cut at its segments and parameters, all as written, so that joining them gives back every byte. */
export interface EditableUrl {
  /** Up to the slash before the first segment. */
  readonly front: string;
  readonly segments: readonly string[];
  /** Null if there is no `?`. */
  readonly parameters: readonly string[] | null;
  /** From the `#`. */
  readonly end: string;
}

export function toEditable(text: string, context: ParseContext): EditableUrl {
  const parts = splitUrl(text, context);
  const hostEnd = parts.findLast(({ kind }) => kind === 'host' || kind === 'port')?.end ?? 0;
  const [, lead = '', path = '', query, end = ''] =
    /^([^/?#]*)([^?#]*)(?:\?([^#]*))?(.*)$/s.exec(text.slice(hostEnd)) ?? [];
  return {
    front: text.slice(0, hostEnd) + lead,
    segments: path.split('/').slice(1),
    parameters: query?.split('&') ?? null,
    end,
  };
}

export function fromEditable({ front, segments, parameters, end }: EditableUrl): string {
  const query = parameters?.length ? `?${parameters.join('&')}` : '';
  return [front, ...segments].join('/') + query + end;
}
