import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../platform/i18n';
import { decodeValue } from '../../unwrap/values';
import type { Decoded } from '../../url/percent';
import { Raw } from '../controls/raw';
import { Sentence } from '../controls/sentence';
import { Explanation } from './row';

/** Shows how a value was written, if that differs from its decoded form. */
export function Escapes({
  value: { written, decoded, decodedFully, problem },
}: {
  value: Decoded;
}): JSX.Element {
  return (
    <>
      {written !== decoded && (
        <Explanation>
          <Sentence id="escapes.written" values={{ text: <Raw text={written} longest={300} /> }} />
        </Explanation>
      )}
      {decodedFully !== null && (
        <Explanation>
          <Sentence id="escapes.twice" values={{ text: <Raw text={decodedFully} longest={300} /> }} />
        </Explanation>
      )}
      {problem && <Explanation>{t(`escapes.${problem}`)}</Explanation>}
    </>
  );
}

const MOST_LINES = 200;

/** Offers to decode a value that is a URL, base64 or JSON. Decoded base64 can be decoded again in turn. */
export function Decoder({
  text,
  onOpen,
}: {
  text: string;
  onOpen: (href: string) => void;
}): JSX.Element | null {
  const [openFor, setOpenFor] = useState<string | null>(null);
  const decoding = decodeValue(text);
  if (!decoding) return null;
  const { kind, text: inside } = decoding;
  const open = openFor === text;
  return (
    <div class="decoder">
      <button type="button" class="link" aria-expanded={open} onClick={() => setOpenFor(open ? null : text)}>
        {t(`decode.${kind}`)}
      </button>
      {open && (
        <div class="decoded">
          {inside.split('\n', MOST_LINES).map((line, at) => (
            <div key={at}>
              <Raw text={line} />
            </div>
          ))}
          {kind === 'base64' && <Decoder text={inside} onOpen={onOpen} />}
          {kind === 'url' && (
            <button type="button" class="link" onClick={() => onOpen(inside)}>
              {t('hops.open')}
            </button>
          )}
        </div>
      )}
    </div>
  );
}
