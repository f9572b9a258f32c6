import fc from 'fast-check';

export const RUNS = { seed: 3986, numRuns: 5000 };

const start = fc.constantFrom(
  '',
  ' ',
  '//',
  'https://',
  'HTTP:',
  'https:',
  'ftp:/',
  'file:',
  'file://',
  'ssh://',
  'blob:',
  'mailto:',
);
const piece = fc.oneof(
  fc.constantFrom(...'/\\@:?#;.&=%[] \t\n\0'),
  fc.constantFrom(
    'a.example',
    'b',
    '80',
    '0x7f.1',
    '[::1]',
    'C|',
    '..',
    '%2e',
    '%40',
    '%ff',
    'é',
    '。',
    '😀',
    '\u00ad',
    'https://',
  ),
);

/** Text made mostly of the characters that the URL parser acts on. */
export const urlLike = fc.oneof(
  {
    weight: 9,
    arbitrary: fc.tuple(start, fc.array(piece, { maxLength: 10 })).map((pieces) => pieces.flat().join('')),
  },
  { weight: 1, arbitrary: fc.string({ unit: 'binary' }) },
);

export const bases = fc.constantFrom(
  undefined,
  'https://base.example/a/b?q',
  'http://base.example/',
  'file:///a/b',
  'ssh://base.example/a',
);
