import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

/** The first circle that is found, or else nothing. */
function circleIn(imports) {
  const cleared = new Set();
  function visit(file, path) {
    if (path.includes(file)) return [...path.slice(path.indexOf(file)), file];
    if (cleared.has(file)) return undefined;
    for (const next of imports.get(file)) {
      const circle = visit(next, [...path, file]);
      if (circle) return circle;
    }
    cleared.add(file);
  }
  return [...imports.keys()].map((file) => visit(file, [])).find(Boolean);
}

test('no files import each other in a circle, even for types', () => {
  const files = readdirSync('src', { recursive: true }).flatMap((name) =>
    /\.tsx?$/.test(name) ? join('src', name) : [],
  );
  const importsOf = (file) =>
    Array.from(readFileSync(file, 'utf8').matchAll(/(?:from |import\(?\s*)'(\.[^']*)'/g), ([, path]) =>
      ['.ts', '.tsx', '/index.ts'].map((ending) => join(dirname(file), path + ending)),
    )
      .flat()
      .filter((path) => files.includes(path));
  const imports = new Map(files.map((file) => [file, importsOf(file)]));
  expect(circleIn(imports)).toBeUndefined();
  // The search itself works: the judge imports `Link`, so this closes a circle.
  imports.get(join('src/url/link.ts')).push(join('src/verdict/judge.ts'));
  expect(circleIn(imports)).toContain(join('src/url/link.ts'));
});
