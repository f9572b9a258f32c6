import { nameOfPlace } from '../input/sentences';
import { isWarning } from '../rules/finding';
import { maskSecrets } from '../unwrap/secrets';
import { reveal } from '../url/characters';
import { lineFor, type Translate } from '../verdict/sentences';
import { isUnchecked } from '../verdict/verdict';
import type { Row, View } from './view';

const LONGEST_LINK = 300;

/** A stranger's text must not end the command, or start another. */
const asMessage = (text: string): string => reveal(text).replaceAll('%', '%25');
const asProperty = (text: string): string => asMessage(text).replace(/[:,]/g, encodeURIComponent);

/** An annotation of GitHub Actions for each warning. */
export function forGithub(translate: Translate): View {
  function annotationsOn({ link, verdict, place }: Pick<Row, 'link' | 'verdict'> & Partial<Row>): string[] {
    const [worst] = verdict.findings;
    // A URL that was given by itself fails the run if it can't be checked, so that needs a reason too.
    if (!worst || !(isWarning(verdict.level) || (!place && isUnchecked(verdict)))) return [];
    // The lines of a mail's part or of an attachment are not those of the file.
    const isInside = place && (place.mail ?? place.files[0] ?? place.page) !== undefined;
    const title = `${translate(`level.${verdict.level}`)} (${worst.id})`;
    const properties = Object.entries({
      file: place?.file,
      line: isInside ? undefined : place?.line,
      title,
    }).flatMap(([name, value]) => (value ? `${name}=${asProperty(String(value))}` : []));
    const message = [
      lineFor(worst, translate, link.role === 'page'),
      maskSecrets(link.href, verdict.address.context).slice(0, LONGEST_LINK),
      ...(isInside ? [`(${nameOfPlace(place, translate)})`] : []),
    ];
    return [
      `::${verdict.level === 'danger' ? 'error' : 'warning'} ${properties.join()}::${asMessage(message.join(' '))}`,
    ];
  }
  return {
    link: (link, verdict) => annotationsOn({ link, verdict }),
    badLine: (line, error) => [
      `::warning::${asMessage(`${error}: ${maskSecrets(line).slice(0, LONGEST_LINK)}`)}`,
    ],
    *file(rows) {
      for (const row of rows) yield* annotationsOn(row);
    },
  };
}
