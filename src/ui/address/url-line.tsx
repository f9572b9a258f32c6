import { Eye, EyeOff } from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from '../../platform/i18n';
import { hostSpans } from '../../url/anatomy';
import type { Span } from '../../url/parts';
import { Raw } from '../controls/raw';
import { Sentence } from '../controls/sentence';
import type { ShownAddress } from './shown-address';

/** So that one padded part can't push the host out of sight. */
const LONGEST_PART = { username: 60, password: 24, ignored: 12, delimiter: 12, other: 400 };
const LONGEST_SUBDOMAIN = 120;

function Host({ text }: { text: string }): JSX.Element {
  // Characters that aren't ASCII are marked, so a lookalike never passes unnoticed.
  const pieces = text.slice(-253).split(/([^ -~]+)/);
  return (
    <>
      {pieces.map((piece, at) => (
        <span key={at} class={at % 2 === 1 ? 'odd' : undefined}>
          <Raw text={piece} />
        </span>
      ))}
    </>
  );
}

/** The URL exactly as written, each part in its colour. */
export function UrlLine({ shown }: { shown: ShownAddress }): JSX.Element {
  const { address, anatomy, lit, hasSecret, isRevealed, toggleSecrets } = shown;
  const { written, url } = address;
  const piece = (kind: string, span: Span, content: JSX.Element): JSX.Element => (
    <span
      key={span.start}
      class={`part-${kind} ${lit && lit.start < span.end && span.start < lit.end ? 'lit' : ''}`}
    >
      {content}
    </span>
  );
  const pieces = anatomy.parts.flatMap((part) => {
    const text = written.slice(part.start, part.end);
    const longest =
      part.kind in LONGEST_PART ? LONGEST_PART[part.kind as keyof typeof LONGEST_PART] : LONGEST_PART.other;
    if (part.kind !== 'host') return piece(part.kind, part, <Raw text={text} longest={longest} />);
    const { subdomain, domain } = hostSpans(written, part, anatomy.host?.host ?? null);
    const front = written.slice(subdomain.start, subdomain.end);
    return [
      ...(front
        ? [
            piece(
              'subdomain',
              subdomain,
              <Host
                text={front.length > LONGEST_SUBDOMAIN ? `…${front.slice(-LONGEST_SUBDOMAIN)}` : front}
              />,
            ),
          ]
        : []),
      piece('domain', domain, <Host text={written.slice(domain.start, domain.end)} />),
    ];
  });
  const differs = url !== null && url.href !== written && url.href !== `${written}/`;
  const Icon = isRevealed ? EyeOff : Eye;
  return (
    <div class="url-box" tabIndex={0} role="group" aria-label={t('address.written')}>
      {(hasSecret || isRevealed) && (
        <button
          type="button"
          class="icon reveal"
          aria-label={t('address.show-password')}
          title={t('address.show-password')}
          aria-pressed={isRevealed}
          onClick={toggleSecrets}
        >
          <Icon size={14} aria-hidden />
        </button>
      )}
      <p class="url" dir="ltr">
        {pieces}
      </p>
      {differs && (
        <p class="reads-as">
          <Sentence id="address.reads-as" values={{ text: <Raw text={url.href} longest={400} /> }} />
        </p>
      )}
    </div>
  );
}
