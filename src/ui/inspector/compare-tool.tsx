import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { cleanPasted } from '../../input/clean';
import { t } from '../../platform/i18n';
import { readAddress, type Address } from '../../url/address';
import { compareParts, compareWhole } from '../../url/comparison';
import { Changes } from '../address/changes';
import { masked, withShortMasks } from '../address/shown-address';
import { Raw } from '../controls/raw';
import { TextField } from '../controls/text-field';

/** A text with the stretch marked in which it differs from another. */
function Marked({
  text = '',
  other = '',
}: {
  text: string | undefined;
  other: string | undefined;
}): JSX.Element {
  const [own, others] = [[...text], [...other]];
  const shortest = Math.min(own.length, others.length);
  let [start, end] = [0, 0];
  while (start < shortest && own[start] === others[start]) start++;
  while (start + end < shortest && own.at(-1 - end) === others.at(-1 - end)) end++;
  const piece = (from: number, to?: number): JSX.Element => (
    <Raw text={own.slice(from, to).join('')} longest={300} />
  );
  return (
    <>
      {piece(0, start)}
      {start + end < own.length && <mark>{piece(start, own.length - end)}</mark>}
      {piece(own.length - end)}
    </>
  );
}

/** An app keeps its own path and query in the fragment. */
const routeOf = ({ url }: Address): URL | null => url && URL.parse(url.hash.slice(1), 'https://app.example/');

function Comparison({ one, other }: { one: Address; other: Address }): JSX.Element {
  const shown = compareParts(masked(one), masked(other));
  return (
    <section class="result" aria-labelledby="likeness">
      <h2 id="likeness" aria-live="polite">
        {t(`compare.whole.${one.url && other.url ? compareWhole(one.url, other.url) : 'invalid'}`)}
      </h2>
      <table class="comparison">
        <thead>
          <tr>
            {(['part', 'first', 'second', 'result'] as const).map((column) => (
              <th key={column} scope="col">
                {t(`compare.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {compareParts(one, other).map(({ kind, likeness }) => {
            const [first, second] =
              shown.find((part) => part.kind === kind)?.written.map((text) => text && withShortMasks(text)) ??
              [];
            return (
              <tr key={kind} class={`part-${kind} ${likeness}`}>
                <th scope="row">{t(`part.${kind}`)}</th>
                <td>
                  <Marked text={first} other={second} />
                </td>
                <td>
                  <Marked text={second} other={first} />
                </td>
                <td>
                  {t(`compare.likeness.${likeness}`)}
                  {kind === 'query' && <Changes before={one.url} after={other.url} />}
                  {kind === 'fragment' && <Changes before={routeOf(one)} after={routeOf(other)} />}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </section>
  );
}

export function CompareTool(): JSX.Element {
  const [first, setFirst] = useState('');
  const [second, setSecond] = useState('');
  const [one, other] = useMemo(
    () => [first, second].map((input) => input.trim() !== '' && readAddress(cleanPasted(input).href)),
    [first, second],
  );
  return (
    <>
      <TextField id="first" label={t('compare.first')} value={first} onInput={setFirst} />
      <TextField id="second" label={t('compare.second')} value={second} onInput={setSecond} />
      {one && other ? <Comparison one={one} other={other} /> : <p class="empty">{t('compare.nothing')}</p>}
    </>
  );
}
