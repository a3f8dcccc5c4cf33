import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { preprocessCSS, resolveConfig } from 'vite';
import { expect, test } from 'vitest';
import { SIZES } from '../../src/site/ui/sizes.ts';

const CONDITIONS = readdirSync('src/site', { recursive: true })
  .filter((file) => file.endsWith('.css'))
  .flatMap((file) => readFileSync(join('src/site', file), 'utf8').match(/@(media|container)[^{]*/g) ?? []);

test('no style sheet writes a size condition of its own', () => {
  expect(CONDITIONS.filter((condition) => /\d/.test(condition))).toEqual([]);
});

test('the style sheets use every named size, and no other', () => {
  const used = CONDITIONS.flatMap((condition) => condition.match(/(?<=--)[\w-]+/g) ?? []);
  expect(new Set(used)).toEqual(new Set(Object.keys(SIZES)));
});

test.each(['serve', 'build'])('vite %s writes in the conditions, and refuses an unknown name', async (command) => {
  const config = await resolveConfig({ logLevel: 'silent' }, command);
  const compile = async (css) => (await preprocessCSS(css, 'a.css', config)).code;
  expect(await compile('@media (--phone), (--low) { a { @container not (--cramped) { top: 0 } } }')).toBe(
    `@media ${SIZES.phone}, ${SIZES.low} { a { @container not ${SIZES.cramped} { top: 0 } } }`,
  );
  await expect(compile('@media (--fone) { a { top: 0 } }')).rejects.toThrow('There is no size called --fone');
});
