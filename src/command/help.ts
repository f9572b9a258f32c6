import type { Translate } from '../verdict/sentences';

const HELP = [
  'urls',
  'file',
  'exclude',
  'base',
  'settings',
  'fail-on',
  'format',
  'json',
  'explain',
  'version',
  'help',
] as const;
const SYNTAX: Readonly<Record<string, string>> = {
  urls: 'URL…',
  file: '--file PATH…',
  exclude: '--exclude PATTERN',
  base: '--base URL',
  settings: '--settings FILE',
  format: '--format text|json|github',
  'fail-on': '--fail-on caution|danger',
};

export function helpIn(translate: Translate): string {
  const options = HELP.map(
    (name) => `  ${SYNTAX[name] ?? `--${name}`}\n      ${translate(`command.help.${name}`)}`,
  );
  return [`whereto: ${translate('command.summary')}`, options.join('\n'), translate('command.statuses')].join(
    '\n\n',
  );
}
