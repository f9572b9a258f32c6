import type { JSX } from 'preact';
import { imitatedLetter } from '../../knowledge/lookalikes';
import { t, translate } from '../../platform/i18n';
import { hostSpans } from '../../url/anatomy';
import { codePointOf, isAscii } from '../../url/characters';
import { scriptOf, scriptsOf } from '../../knowledge/scripts';
import { toUnicode, type DomainHost } from '../../url/host';
import { ipSpelling } from '../../url/ip';
import { listOf, forDisplay } from '../../verdict/sentences';
import { Raw } from '../controls/raw';
import { Sentence } from '../controls/sentence';
import { Explanation, Lesson, PartRow } from './row';
import type { ShownAddress } from './shown-address';

const MOST_CHARACTERS = 40;
/**
 * A lookalike has only a few non-ASCII characters. A longer list means a name in another script, and is collapsed so
 * that it doesn't crowd out the other parts.
 */
const MOST_UNFOLDED = 5;

function OddCharacters({ text }: { text: string }): JSX.Element | null {
  const odd = [...new Set(text)].filter((character) => !isAscii(character)).slice(0, MOST_CHARACTERS);
  if (odd.length === 0) return null;
  const list = (
    <ul class="characters">
      {odd.map((character) => {
        const letter = imitatedLetter(character.normalize('NFKC').toLowerCase());
        return (
          <li key={character}>
            <b>
              <Raw text={character} />
            </b>{' '}
            <span class="raw">{codePointOf(character)}</span> {t(`script.${scriptOf(character)}`)}
            {letter && <span class="looks-like">{t('host.looks-like', { letter })}</span>}
          </li>
        );
      })}
    </ul>
  );
  if (odd.length <= MOST_UNFOLDED) return list;
  return (
    <details>
      <summary>{t('host.characters', { count: odd.length })}</summary>
      {list}
    </details>
  );
}

function InUnicode({ ascii }: { ascii: string }): JSX.Element | null {
  const unicode = toUnicode(ascii);
  if (unicode === ascii) return null;
  const scripts = scriptsOf(unicode).map((script) => t(`script.${script}`));
  return (
    <Explanation>
      <Sentence
        id="host.unicode"
        values={{ name: <Raw text={unicode} />, scripts: listOf(scripts, translate) }}
      />
    </Explanation>
  );
}

function suffixLine({ domain, suffix, privateSuffix, listedSuffix }: DomainHost): string {
  if (domain === null) return t(listedSuffix ? 'host.only-suffix' : 'host.one-label');
  return t(privateSuffix ? 'host.private-suffix' : listedSuffix ? 'host.suffix' : 'host.unlisted-suffix', {
    suffix,
  });
}

export function HostRows({
  shown: { address, anatomy, highlight },
}: {
  shown: ShownAddress;
}): JSX.Element | null {
  if (!anatomy.host) return null;
  const { host, written, read } = anatomy.host;
  const span = anatomy.parts.find(({ kind }) => kind === 'host');
  const source = written !== undefined && written.toLowerCase() !== read && (
    <Explanation>
      <Sentence id="escapes.written" values={{ text: <Raw text={written} longest={300} /> }} />
    </Explanation>
  );

  if (host?.kind !== 'domain') {
    const spelling = host && ipSpelling(written ?? host.address, host);
    return (
      <PartRow
        name={host ? 'part.ip' : 'part.host'}
        copy={host?.address ?? read}
        span={span}
        highlight={highlight}
      >
        <Raw text={host?.address ?? read} />
        <Explanation>
          {host ? t(`ip.range.${host.range}`, { version: host.version }) : t('host.unreadable')}
        </Explanation>
        {source}
        {spelling && <Explanation>{t(`ip.form.${spelling}`)}</Explanation>}
      </PartRow>
    );
  }

  const spans = span && hostSpans(address.written, span, host);
  const domain = host.domain ?? host.hostname;
  return (
    <>
      {host.subdomain && (
        <PartRow name="part.subdomain" copy={host.subdomain} span={spans?.subdomain} highlight={highlight}>
          <Raw text={forDisplay(host.subdomain)} />
          <InUnicode ascii={host.subdomain} />
          <Lesson>{t('host.subdomain')}</Lesson>
        </PartRow>
      )}
      <PartRow name="part.domain" copy={domain} span={spans?.domain} highlight={highlight}>
        <Raw text={domain} />
        <InUnicode ascii={domain} />
        <Lesson>{suffixLine(host)}</Lesson>
        {source}
        <OddCharacters text={host.unicode.slice(-253) + (written ?? '').slice(-253).toLowerCase()} />
      </PartRow>
    </>
  );
}
