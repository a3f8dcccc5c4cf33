// What every page gets from the shell and the store.
import { expect, test } from 'vitest';
import { button, choose, download, follow, openSite, SCREENS, STILL, soon, texts } from './site.ts';

/** Presses twice at one place, the second time once `outcome` is there. The guard's time stands still meanwhile. */
async function pressTwice(page, control, outcome, press = (x, y) => page.mouse.click(x, y)) {
  await control.click({ trial: true });
  await page.evaluate(() => {
    const root = document.documentElement;
    root.animate = (...timing) => Object.assign(Element.prototype.animate.apply(root, timing), { playbackRate: 0 });
  });
  const { x, y, width, height } = await control.boundingBox();
  await press(x + width / 2, y + height / 2);
  await outcome.waitFor();
  await page.evaluate(() => addEventListener('click', ({ target }) => (window.hit = target), { capture: true }));
  await press(x + width / 2, y + height / 2);
  return page.evaluate(() => {
    delete document.documentElement.animate;
    for (const wait of document.documentElement.getAnimations()) Object.assign(wait, { playbackRate: 1 }).finish();
    return window.hit.className;
  });
}

test('a second tap presses nothing that the first has brought, on a page or in a dialog', async () => {
  const page = await openSite('#/make24', { ...STILL, viewport: { width: 390, height: 720 }, hasTouch: true });
  const tap = (x, y) => page.touchscreen.tap(x, y);
  const newGame = page.getByRole('button', { name: 'New game' });
  expect(await pressTwice(page, newGame, page.locator('.tile-pad'), tap)).toBe('tap-cover');
  await follow(page, '#/versus');
  expect(await pressTwice(page, button(page, 'Settings'), page.getByRole('dialog'), tap)).toBe('tap-cover');
  expect(await pressTwice(page, button(page, 'Close'), page.locator('body:not(:has(:modal))'), tap)).toBe('tap-cover');
});

test('a double click deals once and deletes one round, but steps a player twice', async () => {
  const page = await openSite('#/versus', STILL);
  expect(await pressTwice(page, button(page, 'Deal'), button(page, 'Pass'))).toBe('tap-cover');
  await button(page, 'Pass').click();
  await button(page, 'Deal the next round').click();
  await button(page, 'Pass').click();
  await choose(page, 'History');
  await pressTwice(page, button(page, /^Delete the round/).first(), page.getByText('History: 1 round'));
  await page.reload();
  await texts(page, '.history h2').toEqual(['History: 1 round']);

  await follow(page, '#/replay?seed=42&step=3');
  await pressTwice(page, button(page, 'Step back'), page.getByText('Move 2 of 35'));
  await texts(page, '.place').toEqual(['Move 1 of 35']);
});

test.each(SCREENS.slice(0, 2))(
  'Back finds the gallery where it was left, and a link its top, at %o',
  async (viewport) => {
    const page = await openSite('#/', { ...STILL, viewport });
    const studio = page.getByRole('link', { name: 'Open in Studio' });
    for (let i = 0; i < 6; i++) {
      await page.locator('article').nth(i).scrollIntoViewIfNeeded();
      await studio.nth(i).click({ trial: true });
    }
    const sixth = page.locator('article').nth(5).locator(studio);
    const place = await sixth.boundingBox();
    await sixth.click();
    await page.locator('.cm-content').waitFor();
    await page.goBack();
    await soon(() => sixth.boundingBox()).toEqual(place);
    await page.goForward();
    await page.locator('.cm-content').waitFor();
    await follow(page, '#/');
    expect(await page.evaluate(() => scrollY)).toBe(0);
  },
);

test('storing asks the browser to keep it, and its answer stands beside Save everything', async () => {
  const page = await openSite('#/classroom', STILL);
  await page.evaluate(() => {
    let isKept = false;
    Object.assign(navigator.storage, { persist: async () => (isKept = true), persisted: async () => isKept });
  });
  await button(page, 'Settings').click();
  await page.getByText('Safari does after seven days').waitFor();
  await page.getByRole('dialog').getByRole('checkbox').first().click();
  await page.getByText('has agreed to keep your work').waitFor();
  expect(Object.keys(JSON.parse(await download(page, 'Save everything')).collections)).toContain('settings');
  await follow(page, '#/versus');
  await choose(page, 'History');
  expect(JSON.parse(await download(page, 'Save everything')).collections.settings).toHaveLength(1);
});

test('with no connection, Load from a file says so', async () => {
  const page = await openSite('#/versus', STILL);
  await choose(page, 'History');
  await button(page, 'Save everything').waitFor();
  // The browser logs each request that fails.
  page.removeAllListeners('console');
  await page.route('**/*.js', (route) => route.abort());
  await page.locator('input[type=file]').setInputFiles({ name: 'a.json', mimeType: '', buffer: Buffer.from('{}') });
  await texts(page, '.store-files :is([role=alert], [role=status])').toEqual([
    '',
    expect.stringMatching(/^a.json: .* did not load. Check the connection.* Nothing was changed.$/),
  ]);
});
