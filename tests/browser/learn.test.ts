import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { blocksOf } from '../../scripts/doc-blocks.js';
import { faultsInBothSchemes } from './axe.ts';
import { button, follow, openSite, overflowOf, STILL, soon } from './site.ts';

const BLOCKS = blocksOf('docs/tutorial.md');

test('the front page leads to the tutorial, whose examples all run, and whose exercises can be solved', async () => {
  const page = await openSite('', STILL);
  await page.getByRole('link', { name: 'Learn to draw' }).click();
  await page.locator('turtle-code').first().waitFor();
  const answers = BLOCKS.map(({ keys }) => /goal=(\S+)/.exec(keys)?.[1]).map(
    (goal) => goal && readFileSync(`docs/${goal}`, 'utf8'),
  );
  const results = await page.locator('turtle-code').evaluateAll(async (examples, answers) => {
    const all = [];
    for (const [i, example] of examples.entries()) {
      const [code, { drawing, error, same }] = [example.code, await example.run()];
      if (answers[i]) example.code = answers[i];
      all.push({ code, draws: !!drawing && !error, same: answers[i] && [same, (await example.run()).same] });
    }
    return all;
  }, answers);
  expect(results).toEqual(BLOCKS.map(({ code }, i) => ({ code, draws: true, same: answers[i] && [false, true] })));
  expect(await page.getByText('Solved').filter({ visible: true }).count()).toBe(6);
});

test("its last step opens the reader's code in the Studio, as one draft", async () => {
  const page = await openSite('#/learn', STILL);
  await page
    .locator('turtle-code')
    .last()
    .evaluate((example) => (example.code = `// Mine\n${example.code}`));
  const drafts = [];
  for (const _ of [1, 2]) {
    await button(page, 'Open my code in the Studio').click();
    await soon(() => page.locator('.studio .report').textContent()).toContain('passes its check');
    expect(await page.locator('.cm-line').first().textContent()).toBe('// Mine');
    drafts.push(page.url());
    await follow(page, '#/learn');
  }
  expect(drafts[1]).toBe(drafts[0]);
});

test('it fits a phone, and shows every picture', async () => {
  const page = await openSite('#/learn', { ...STILL, colorScheme: 'dark', viewport: { width: 360, height: 740 } });
  await soon(() =>
    page.locator('main img').evaluateAll((all) => all.filter((each) => each.naturalWidth > 0).length),
  ).toBe(BLOCKS.length + 1);
  expect((await overflowOf(page)).across).toBe(0);
  expect(await faultsInBothSchemes(page)).toEqual([]);
});
