import { transform } from 'sucrase';
import * as library from 'turtleboard';
import { expect, test } from 'vitest';
import { drawExport } from '../../src/run/js/default-export.ts';
import { STARTERS } from '../../src/site/pages/studio/files/starters.ts';

function exportOf({ code }) {
  const exports = {};
  new Function('exports', 'require', transform(code, { transforms: ['typescript', 'imports'] }).code)(
    exports,
    (name) => {
      expect(name).toBe('turtleboard');
      return library;
    },
  );
  return exports.default;
}

// Python's is run in the browser's tests.
test.each(Object.keys(STARTERS).filter((key) => key !== 'python'))('the %s starter draws', (key) => {
  expect(library.toSVG(drawExport(exportOf(STARTERS[key])))).toMatch(/<(path|circle)/);
});

test('the reef as one file draws the same bytes as the reef', () => {
  const [joined, original] = [exportOf(STARTERS.reef), library.reef].map((theme) =>
    library.toSVG(library.drawTheme(theme)),
  );
  expect(joined).toBe(original);
});

test('no name is declared twice in the reef as one file', () => {
  const names = STARTERS.reef.code.match(/(?<=^(?:const|function) )\w+/gm);
  expect(names).toEqual([...new Set(names)]);
});
