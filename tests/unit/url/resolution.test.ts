import { expect, test } from 'vitest';
import { explainResolution } from '../../../src/url/resolution';

const BASE = new URL('http://a/b/c/d;p?q');

// RFC 3986 section 5.4. Browsers add a slash to `//g`, and take the lenient reading of `http:g`.
const EXAMPLES = `
  g:h g:h | g http://a/b/c/g | ./g http://a/b/c/g | g/ http://a/b/c/g/ | /g http://a/g | //g http://g/
  ?y http://a/b/c/d;p?y | g?y http://a/b/c/g?y | #s http://a/b/c/d;p?q#s | g#s http://a/b/c/g#s
  g?y#s http://a/b/c/g?y#s | ;x http://a/b/c/;x | g;x http://a/b/c/g;x | g;x?y#s http://a/b/c/g;x?y#s
  . http://a/b/c/ | ./ http://a/b/c/ | .. http://a/b/ | ../ http://a/b/ | ../g http://a/b/g
  ../.. http://a/ | ../../ http://a/ | ../../g http://a/g | ../../../g http://a/g | ../../../../g http://a/g
  /./g http://a/g | /../g http://a/g | g. http://a/b/c/g. | .g http://a/b/c/.g | g.. http://a/b/c/g..
  ..g http://a/b/c/..g | ./../g http://a/b/g | ./g/. http://a/b/c/g/ | g/./h http://a/b/c/g/h
  g/../h http://a/b/c/h | g;x=1/./y http://a/b/c/g;x=1/y | g;x=1/../y http://a/b/c/y
  g?y/./x http://a/b/c/g?y/./x | g?y/../x http://a/b/c/g?y/../x | g#s/./x http://a/b/c/g#s/./x
  g#s/../x http://a/b/c/g#s/../x | http:g http://a/b/c/g
`
  .trim()
  .split(/\s*[|\n]\s*/)
  .map((example) => example.split(' '));

test.each([...EXAMPLES, ['', 'http://a/b/c/d;p?q'], ['//g:?y', 'http://g/?y']])(
  'the steps for %j end at %s',
  (reference, target) => {
    expect(explainResolution(reference, BASE)).toMatchObject({ assembled: target, result: target });
  },
);

test('the steps say what comes from the base, how paths merge and what the dots remove', () => {
  expect(explainResolution('../g?y', BASE)).toMatchObject({
    sources: [
      { part: 'scheme', from: 'base' },
      { part: 'authority', from: 'base' },
      { part: 'path', from: 'both' },
      { part: 'query', from: 'reference' },
    ],
    merge: { kept: '/b/c/', dropped: 'd;p', added: '../g' },
    dotSteps: [{ dots: '..', removes: 'c', leaves: '/b/g' }],
  });
});

test('a relative reference with no base is incomplete', () => {
  expect(explainResolution('../g', null)).toEqual({ problem: 'no-base' });
});
