import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { cleanPasted } from '../../input/clean';
import { t } from '../../platform/i18n';
import { hostOf, readAddress } from '../../url/address';
import { codePointOf } from '../../url/characters';
import { ENCODED_PARTS, decode, encode, encodeCharacters, type EncodedPart } from '../../url/encoding';
import { parseHost } from '../../url/host';
import { spellIp } from '../../url/ip';
import { explainEscapes } from '../../url/percent';
import { Escapes } from '../address/value';
import { CopyButton } from '../controls/copy-button';
import { Raw } from '../controls/raw';
import { TextField } from '../controls/text-field';

const MOST_CHARACTERS = 200;

function Output({ label, text }: { label: string; text: string }): JSX.Element {
  return (
    <div class="step-line">
      <span class="muted">{label}</span>
      <Raw text={text} />
      <CopyButton label={t('copy.part', { part: label })} text={() => text} />
    </div>
  );
}

function Characters({ text, context }: { text: string; context: EncodedPart }): JSX.Element {
  return (
    <table class="characters-table">
      <thead>
        <tr>
          {(['character', 'code-point', 'bytes', 'kind', 'encoded'] as const).map((column) => (
            <th key={column}>{t(`column.${column}`)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {encodeCharacters(Array.from(text).slice(0, MOST_CHARACTERS).join(''), context).map(
          ({ character, bytes, kind, encoded }, at) => (
            <tr key={at}>
              <td>
                <Raw text={character} />
              </td>
              <td class="raw">{codePointOf(character)}</td>
              <td class="raw">{bytes.join(' ')}</td>
              <td>{t(`encode.${kind}`)}</td>
              <td class="raw">{encoded}</td>
            </tr>
          ),
        )}
      </tbody>
    </table>
  );
}

function PercentEncoding(): JSX.Element {
  const [text, setText] = useState('');
  const [context, setContext] = useState<EncodedPart>('path');
  const [direction, setDirection] = useState<'encode' | 'decode'>('encode');
  const result = (direction === 'encode' ? encode : decode)(text, context);
  return (
    <section class="result" aria-labelledby="percent-title">
      <h2 id="percent-title">{t('encode.percent')}</h2>
      <div class="toolbar">
        <select
          id="direction"
          aria-label={t('encode.direction')}
          value={direction}
          onChange={({ currentTarget }) => setDirection(currentTarget.value as typeof direction)}
        >
          <option value="encode">{t('encode.encode')}</option>
          <option value="decode">{t('encode.decode')}</option>
        </select>
        <select
          id="context"
          aria-label={t('encode.context')}
          value={context}
          onChange={({ currentTarget }) => setContext(currentTarget.value as EncodedPart)}
        >
          {ENCODED_PARTS.map((name) => (
            <option key={name} value={name}>
              {t(`encode.in.${name}`)}
            </option>
          ))}
        </select>
      </div>
      <div class="field">
        <label for="plain">{t('encode.text')}</label>
        <textarea
          id="plain"
          class="raw"
          dir="ltr"
          rows={2}
          spellcheck={false}
          autocomplete="off"
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </div>
      {text && (
        <>
          <Output label={t('resolve.result')} text={result} />
          {direction === 'decode' && (
            <Escapes value={{ ...explainEscapes(text, context === 'form'), written: result }} />
          )}
          <Characters text={direction === 'encode' ? text : result} context={context} />
        </>
      )}
    </section>
  );
}

function HostSpellings(): JSX.Element {
  const [input, setInput] = useState('');
  const { href } = cleanPasted(input);
  const { url } = readAddress(href);
  const host = parseHost(`[${href}]`) ?? parseHost(href) ?? (url && hostOf(url));
  return (
    <section class="result" aria-labelledby="host-title">
      <h2 id="host-title">{t('encode.hosts')}</h2>
      <TextField id="host" label={t('encode.host')} value={input} onInput={setInput} />
      <div role="status">
        {href && !host && <p class="problem">{t('encode.bad-host')}</p>}
        {host?.kind === 'ip' &&
          spellIp(host).map(([form, text]) => <Output key={form} label={t(`ip.form.${form}`)} text={text} />)}
        {host?.kind === 'domain' && (
          <>
            <Output label={t('encode.punycode')} text={host.hostname} />
            <Output label={t('encode.unicode')} text={host.unicode} />
            {/(?:^|\.)xn--/.test(host.unicode) && (
              <p class="problem">{t('finding.invalid-punycode.default')}</p>
            )}
          </>
        )}
      </div>
    </section>
  );
}

export function EncodeTool(): JSX.Element {
  return (
    <>
      <PercentEncoding />
      <HostSpellings />
    </>
  );
}
