import { expect, test } from 'vitest';
import { button, follow, LESSON, openSite } from './site.ts';

test('wherever the solver does not load, the page says so and Try again mends it', async () => {
  const page = await openSite('#/classroom');
  // The browser logs each failed load.
  page.removeAllListeners('console');
  let isConnected = false;
  await page.context().route('**/worker-*.js', (route) => (isConnected ? route.continue() : route.abort()));
  async function failsUntilRetried(answer) {
    await page.getByText('The solver did not start.').waitFor();
    expect(await page.locator('main').textContent()).not.toMatch(/(Solving|Mapping|Dealing).*…/);
    isConnected = true;
    await button(page, 'Try again').click();
    for (const text of answer) await page.getByText(text).first().waitFor();
    isConnected = false;
  }
  for (const [link, ...answer] of [
    ['#/diagrams?tiles=1+3+7+10+25+50&target=765', 'of 12'],
    ['#/classroom?seed=9B', 'Finish now'],
    [`${LESSON}&view=answers`, '12 solutions'],
    [`${LESSON}&view=explore`, '12 solutions', 'targets in reach'],
  ]) {
    await follow(page, link);
    await failsUntilRetried(answer);
  }
  await button(page, 'Print worksheet').click();
  await failsUntilRetried(['Page 1 of 2']);
});
