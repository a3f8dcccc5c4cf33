// The main path through each page, by real clicks and keys.

import { drawGame, formatExpression, randomGame, solve } from 'turtleboard';
import { expect, test } from 'vitest';
import { readGIF } from '../gifs.ts';
import { decode, flatPixelsApart, render } from '../pixels.ts';
import { visitor } from './visit.ts';

const { click, open, press, run, save, soon, text, type } = visitor();
const PUZZLE = 'tiles=75+3+9+4+10+1&target=706';

test('the gallery plays a game, and leads to Replay', async () => {
  await open('#/?seed=42');
  await text('.place').toMatch(/^Move [1-9]/);
  await press('Replay this game');
  await soon(() => document.title + location.hash).toMatch(/^Replay.*seed=42/);
});

test('Replay steps, takes a move by hand and saves the picture that Node paints', async () => {
  await open('#/replay?seed=42&step=34');
  await press('Step forward');
  await text('.place').toBe('Move 35 of 35');
  const saved = decode(await save('Save PNG'));
  const game = drawGame(randomGame(42), { caption: 'Seed 42' });
  expect(flatPixelsApart(saved, await render(game, { scale: saved.width / game.width }))).toBeLessThanOrEqual(25);

  await open('#/replay?moves=a1&outcome=false&step=1');
  await text('.place').toBe('Move 1 of 1');
  await press('Drop in column c');
  await text('.place').toBe('Move 2 of 2');
  await soon(() => location.hash).toContain('moves=a1+c2');
});

test('Diagrams solves, and saves an SVG and a GIF', async () => {
  await open(`#/diagrams?${PUZZLE}&show=lines`);
  await text('main').toContain('= 706');
  expect(String(await save('Save SVG'))).toMatch(/^<svg.*706/s);
  expect(readGIF(await save('Save GIF')).delays.length).toBeGreaterThan(10);
});

test('Classroom runs its clock, and shows a solution and the map', async () => {
  await open(`#/classroom?${PUZZLE}`);
  await press('Start');
  await text('main').toMatch(/2\d.*Pause/);
  await press('Finish now');
  await press('Walkthrough');
  await soon(() => !!document.querySelector('.walkthrough canvas')).toBe(true);
  await press('Explore');
  await text('.target-map-title').toMatch(/\d{3}/);
});

test('Versus scores a round, and has it after a reload', async () => {
  await open(`#/versus?${PUZZLE}`);
  await click('input[type=text], textarea');
  await type('(75+3)*9+4');
  await press('Declare 706');
  await text('.scoreboard b').toBe('10|10');
  await open('#/versus');
  await press('History');
  await text('.history h3').toBe('Match 1: you 10, Rachel 10');
});

test('Make 24 deals a hand, takes its solution and lists the game', async () => {
  await open('#/make24');
  await press('New game');
  await text('.pad-tiles button').toMatch(/^\d+(\|\d+){3}$/);
  const tiles = await run(() => [...document.querySelectorAll('.pad-tiles button')].map((tile) => +tile.textContent));
  await type('t');
  await soon(() => document.activeElement.matches('input, textarea')).toBe(true);
  const working = formatExpression(solve({ tiles, target: 24, rules: 'make24' }).expression);
  await type(`${working.replaceAll('×', '*').replaceAll('÷', '/').replaceAll('−', '-')}\n`);
  await text('h1').toMatch(/^24 in/);
  await open('#/make24?view=history');
  await text('main').toContain('Your one game took');
});

test('a page that is left while it saves does not lock the next one out', async () => {
  const tiles = () => [...document.querySelectorAll('.pad-tiles button')].map((tile) => tile.textContent).join();
  await open('#/make24');
  await press('New game');
  await text('.m24-clock').toMatch(/[1-9]/);
  const dealt = await run(tiles);
  await open('#/make24?view=paused');
  await press('Resume');
  await soon(tiles).toBe(dealt);
});
