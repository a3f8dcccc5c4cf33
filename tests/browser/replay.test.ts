import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { drawGame, duration, fixedGames, formatMoves, randomGame, resolveGame, toSVG } from 'turtleboard';
import { describe, expect, test } from 'vitest';
import { linkTo } from '../../src/site/ui/address.ts';
import { atStep } from '../../src/spec/at-step.ts';
import { accessibilityFaults, faultsInBothSchemes } from './axe.ts';
import { address, button, drop, messageBeside, openSite, overflowOf, queryOf, SCREENS, STILL } from './site.ts';

const replay = (query, options = STILL) => openSite(linkTo('/replay', query), options);

const place = (page) => expect.poll(() => page.locator('.place').textContent());
const words = (page) => expect.poll(() => page.locator('.stage [role=img]').getAttribute('aria-label'));
/** Each move shows only its token's picture and its column. They are read back here as `c2`. */
const listed = (page) =>
  expect.poll(() =>
    page.locator('.moves li').evaluateAll((moves) => {
      const pictures = [...document.querySelectorAll('.tokens img')].map(({ src }) => src);
      return moves.map((move) => move.textContent + (pictures.indexOf(move.querySelector('img').src) + 1)).join(' ');
    }),
  );
const notice = (page) => expect.poll(() => page.locator('#notice').textContent());
const pixel = (page, x, y) =>
  page.locator('canvas').evaluate(
    (canvas, [x, y]) => {
      const scale = canvas.width / 1250;
      return [...canvas.getContext('2d').getImageData((625 + x) * scale, (350 - y) * scale, 1, 1).data];
    },
    [x, y],
  );

async function pointAt(page, x) {
  const box = await page.locator('canvas').boundingBox();
  return [box.x + ((625 + x) / 1250) * box.width, box.y + box.height / 2];
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

describe('choosing a game', () => {
  test('opens on a seeded game that is playing', async () => {
    const page = await replay({}, {});
    await address(page).toHaveProperty('seed');
    await listed(page).toBe(formatMoves(randomGame((await queryOf(page)).seed)));
    await place(page).toMatch(/^Move [1-9]/);
  });

  test('takes a seed, a fixed game and a roll, and Back returns to each', async () => {
    const page = await replay({ seed: 42 });
    await page.getByLabel('Seed', { exact: true }).fill('<b>9 & ü?</b>');
    await press(page, 'Enter');
    await listed(page).toBe(formatMoves(randomGame('<b>9 & ü?</b>')));
    await page.getByLabel('Fixed game').selectOption('One of each');
    await address(page).toEqual({ moves: 'a1 c2 e3 g4', step: '4' });
    await button(page, 'New game').click();
    await address(page).toHaveProperty('seed', expect.stringMatching(/^\d{4,5}$/));
    const { seed } = await queryOf(page);
    // A game may have no moves, and so no step.
    await address(page).toEqual({ seed, step: randomGame(seed).length ? String(randomGame(seed).length) : undefined });
    await words(page).toContain(`Seed ${seed}`);
    await page.goBack();
    await listed(page).toBe('a1 c2 e3 g4');
    await page.goBack();
    await words(page).toContain('Seed <b>9 & ü?</b>');
  });

  test('reads a pasted list, a dropped file and an opened file', async () => {
    const page = await replay({ seed: 42 });
    await page.getByLabel('Your own moves').fill("[['c', 2], ['d', 1]]");
    await button(page, 'Play list').click();
    await listed(page).toBe('c2 d1');
    await drop(page, { 'friday.csv': [...Buffer.from('\ufeffa,1\r\nb,4\r\n', 'utf16le')] });
    await listed(page).toBe('a1 b4');
    const chooser = page.waitForEvent('filechooser');
    await button(page, 'Open file').click();
    await (await chooser).setFiles({ name: 'g.txt', mimeType: 'text/plain', buffer: Buffer.from('g3') });
    await listed(page).toBe('g3');
  });

  test('a bad list or file is explained, and the game and the text stay', async () => {
    const page = await replay({ moves: 'a1' });
    await page.getByLabel('Your own moves').fill('c2 h1');
    await button(page, 'Play list').click();
    await messageBeside(page, 'Your own moves').toContain('Move 2 (h1)');
    await drop(page, { 'blank.txt': '' });
    await messageBeside(page, 'Your own moves').toContain('blank.txt: There are no moves');
    await listed(page).toBe('a1');
    expect(await page.getByLabel('Your own moves').inputValue()).toBe('c2 h1');
    await page.reload();
    expect(await page.getByLabel('Your own moves').inputValue()).toBe('c2 h1');
  });

  test('a damaged link keeps its text and whatever is sound', async () => {
    const query = { moves: 'c2 d9', theme: 'spaec', 'stop-at-win': 'true', outcome: 'perhaps' };
    const page = await replay(query);
    await messageBeside(page, 'Your own moves').toContain('Move 2 (d9)');
    await messageBeside(page, 'Theme').toContain('Did you mean "space"?');
    expect(await page.getByText('Its outcome must be').count()).toBe(1);
    expect(await page.getByLabel('Your own moves').inputValue()).toBe('c2 d9');
    expect(await accessibilityFaults(page)).toEqual([]);
    expect(await queryOf(page)).toEqual(query);
    await page.getByLabel('Your own moves').fill('c2 d4');
    await button(page, 'Play list').click();
    await address(page).toEqual({ moves: 'c2 d4', 'stop-at-win': 'true', step: '2' });
    await messageBeside(page, 'Your own moves').toBe('');
  });

  test('knows the numbered theme by name', async () => {
    await words(await replay({ seed: 42, theme: 'numbered' })).toContain('Numbered');
  });

  test('switches theme at the same move, and stops at the win', async () => {
    const page = await replay({ moves: formatMoves(fixedGames.win), step: 5 });
    await page.getByLabel('Theme', { exact: true }).selectOption('space');
    await words(page).toContain('Outer Space');
    await place(page).toBe('Move 5 of 18');
    await page.getByLabel('Stop at the win').check();
    await place(page).toBe('Move 5 of 14');
    await address(page).toMatchObject({ theme: 'space', 'stop-at-win': 'true', step: '5' });
    await page.getByLabel('Position').fill('1000');
    await page.getByLabel('Stop at the win').uncheck();
    await place(page).toBe('Move 14 of 18');
  });
});

describe('the player', () => {
  test('steps, scrubs and jumps, and the list, the picture and the link follow', async () => {
    const page = await replay({ moves: 'a1 c2 e3 g4', step: 0 });
    const bare = await pixel(page, -300, -250);
    await button(page, 'Step forward').click();
    await place(page).toBe('Move 1 of 4');
    expect(await pixel(page, -300, -250)).not.toEqual(bare);
    await button(page, 'Step back').click();
    expect(await pixel(page, -300, -250)).toEqual(bare);
    await page.getByLabel('Position').fill('1000');
    await place(page).toBe('Move 4 of 4');
    await page.getByRole('button', { name: 'Move 3: Octopus in column e' }).click();
    await press(page, 'ArrowLeft');
    await expect.poll(() => page.locator('[aria-current=step]:focus').textContent()).toBe('c');
    await expect.poll(() => page.locator('#announcement').textContent()).toBe('Move 2: c2');
    await address(page).toMatchObject({ step: '2' });
    await page.reload();
    await place(page).toBe('Move 2 of 4');
  });

  test('works by keyboard, but leaves a field its keys', async () => {
    const page = await replay({ seed: 42 });
    await place(page).toBe('Move 35 of 35');
    await press(page, 'Home', 'ArrowRight', 'ArrowRight', '-', '-');
    await place(page).toBe('Move 2 of 35');
    expect(await page.getByLabel('Speed').inputValue()).toBe('0.25');
    await press(page, 'Space');
    await button(page, 'Pause').click();
    await page.getByLabel('Speed').selectOption('16');
    await button(page, 'Play').click();
    await place(page).toBe('Move 35 of 35');
    await page.getByLabel('Seed', { exact: true }).pressSequentially('a b');
    await listed(page).toBe(formatMoves(randomGame(42)));
  });

  test('the picture follows the color scheme and keeps its place', async () => {
    const page = await replay({ seed: 42, step: 7 });
    await page.emulateMedia({ colorScheme: 'dark' });
    await expect.poll(() => pixel(page, 600, -330)).toEqual([0x14, 0x1c, 0x26, 255]);
    await place(page).toBe('Move 7 of 35');
  });
});

describe('seeds', () => {
  const seedBox = (page) => page.getByLabel('Seed', { exact: true });

  test("Python's give its games, stay in the link, and must be whole", async () => {
    const page = await replay({ seed: '«42»\u200b' });
    await listed(page).toBe(formatMoves(randomGame(42)));
    await page.getByLabel('Python’s random.seed').check();
    const moves = randomGame(42, { generator: 'python' });
    await address(page).toEqual({ seed: '42', generator: 'python', step: String(moves.length) });
    await page.reload();
    await listed(page).toBe(formatMoves(moves));
    await seedBox(page).fill('4.2');
    await button(page, 'Go').click();
    await messageBeside(page, 'Seed').toContain('A Python seed is a whole number');
    await words(page).toContain('Python seed 42');
  });

  test('Find a game gives another seed that fits each time, and refuses what none could', async () => {
    const page = await replay({ seed: 1, generator: 'python' });
    await button(page, 'Find a game').click();
    await page.getByLabel('Winner').selectOption('Octopus (3)');
    await page.getByLabel('Most moves').fill('3');
    await button(page, 'Find').click();
    await page.getByText('at least four moves').waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.getByLabel('Fewest moves').fill('39');
    await page.getByLabel('Most moves').fill('40');
    for (const isFirst of [true, false]) {
      const before = await seedBox(page).inputValue();
      if (!isFirst) await button(page, 'Find a game').click();
      await button(page, 'Find').click();
      await expect.poll(() => seedBox(page).inputValue()).not.toBe(before);
      const { winner, moves } = resolveGame(randomGame(await seedBox(page).inputValue(), { generator: 'python' }));
      expect([winner, moves.length >= 39 && moves.length <= 40]).toEqual([3, true]);
      await listed(page).toBe(formatMoves(moves));
    }
  });

  test('a held picture is described as it stands', async () => {
    const page = await replay({ seed: 42, step: 7 });
    await words(page).toMatch(/Seed 42\. The columns after move 7,/);
    await press(page, 'ArrowRight');
    await words(page).toContain('Sea Turtle wins: first on top in four columns at move 8. The columns after move 8,');
  });
});

describe('playing by hand', () => {
  test('a click drops just that token, and Undo brings back the moves that gave way', async () => {
    const page = await replay({ moves: 'a1 b2 c3 d4', step: 2 }, {});
    await page.locator('.place').evaluate((label) => {
      globalThis.seen = new Set();
      const watcher = new MutationObserver(() => globalThis.seen.add(label.textContent));
      watcher.observe(label, { characterData: true, childList: true, subtree: true });
    });
    await page.mouse.click(...(await pointAt(page, 200)));
    await place(page).toBe('Move 3 of 3');
    expect(await page.evaluate(() => [...globalThis.seen])).toEqual(['Move 2 of 3', 'Move 3 of 3']);
    await listed(page).toBe('a1 b2 f3');
    await notice(page).toContain('takes the place of moves 3 to 4');
    await button(page, 'Undo').click();
    await listed(page).toBe('a1 b2 c3 d4');
    await place(page).toBe('Move 2 of 4');
  });

  test('a token in mid-fall counts, and outlasts a reload', async () => {
    const page = await replay({ moves: '' }, {});
    await press(page, '-', '-', 'a', 'Space', 'b');
    await listed(page).toBe('a1 b2');
    await page.reload();
    expect(await page.locator('.place').textContent()).toBe('Move 2 of 2');
    await press(page, 'c');
    await listed(page).toBe('a1 b2 c3');
    await button(page, 'New game').click();
    await notice(page).toContain('the game that you played');
    await button(page, 'Undo').click();
    await listed(page).toBe('a1 b2 c3');
  });

  test('a tap drops a token on a phone', async () => {
    const page = await replay({ moves: '' }, { viewport: SCREENS[0], hasTouch: true, isMobile: true });
    await page.touchscreen.tap(...(await pointAt(page, -300)));
    await listed(page).toBe('a1');
  });

  test('quick keys lose no token, and a full column is refused', async () => {
    const page = await replay({ moves: '' }, {});
    await press(page, ...'aaaaaaa');
    await notice(page).toContain('Column a is full');
    await listed(page).toBe('a1 a2 a3 a4 a1 a2');
  });

  test('shows no tie, even after a reload, but shows a win', async () => {
    const page = await replay({ moves: '' });
    await press(page, ...'3a3b3c');
    await listed(page).toBe('a3 b3 c3');
    await page.reload();
    await words(page).toContain('after move 3');
    await words(page).not.toContain('A tie');
    await press(page, '3');
    await button(page, 'Drop in column d').click();
    await words(page).toContain('Octopus wins: first on top in four columns at move 4');
  });

  test('shows a tie once the board is full', async () => {
    const page = await replay({ moves: formatMoves(fixedGames.fullBoard.slice(0, 41)), outcome: false });
    await words(page).not.toContain('A tie');
    await press(page, '2', 'g');
    await words(page).toContain('A tie');
  });
});

describe('taking a game away', () => {
  test('copies the link and the moves', async () => {
    const page = await replay({ seed: 42 });
    const clipboard = expect.poll(() => page.evaluate(() => navigator.clipboard.readText()));
    await button(page, 'Copy link').click();
    await notice(page).toContain('only on this computer');
    await clipboard.toBe(page.url());
    await clipboard.toMatch(/seed=42&step=35$/);
    await button(page, 'Copy moves').click();
    await clipboard.toBe(formatMoves(randomGame(42)));
  });

  test('shows the text when the browser has no clipboard', async () => {
    const page = await replay({ moves: 'c2 d1' });
    await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
    await button(page, 'Copy moves').click();
    expect(await page.getByLabel('Text to copy').inputValue()).toBe('c2 d1');
  });

  test('saves the picture on show as SVG and PNG', async () => {
    const page = await replay({ seed: 42, step: 9 });
    async function save(format) {
      const [file] = await Promise.all([page.waitForEvent('download'), button(page, `Save ${format}`).click()]);
      expect(file.suggestedFilename()).toBe(`game-42.${format.toLowerCase()}`);
      return readFileSync(await file.path());
    }
    const game = drawGame(randomGame(42), { caption: 'Seed 42' });
    const ninth = toSVG(atStep(game, { step: 9 }), { palette: 'light' });
    expect(ninth).toContain('The columns after move 9,');
    expect(String(await save('SVG'))).toBe(ninth);
    const inMidFall = (game.markers[8].time + game.markers[9].time) / 2;
    await page.getByLabel('Position').fill(String(Math.round((1000 * inMidFall) / duration(game))));
    expect(String(await save('SVG'))).toBe(ninth);
    const { width, height } = PNG.sync.read(await save('PNG'));
    expect([width, height]).toEqual([2500, 1400]);
    await page.getByLabel('Speed').selectOption('0.25');
    await button(page, 'Play').click();
    expect(String(await save('SVG'))).toMatch(/The columns after move (9|[12]\d),/);
  });
});

test.each(SCREENS)('fits $width pixels and passes axe in both schemes', async (viewport) => {
  const page = await replay({ moves: formatMoves(fixedGames.fullBoard), step: 20 }, { viewport, colorScheme: 'dark' });
  expect(await overflowOf(page)).toMatchObject(viewport.width > 360 ? { across: 0, down: 0 } : { across: 0 });
  expect(await faultsInBothSchemes(page)).toEqual([]);
});

test('the board stays where it is as the move list grows', async () => {
  const page = await replay({ moves: '' });
  const before = await page.locator('canvas').boundingBox();
  await page.getByLabel('Fixed game').selectOption('Full board');
  await place(page).toBe('Move 42 of 42');
  expect(await page.locator('canvas').boundingBox()).toEqual(before);
});
