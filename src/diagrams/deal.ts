import type { Drawing } from '../drawing/scene.ts';
import { checkOptions, checkText } from '../error.ts';
import { checkPuzzle, type Puzzle } from '../numbers/puzzle.ts';
import { seeded, wholeNumber } from '../random.ts';
import { counted, listed } from '../text/plural.ts';
import type { Group } from '../turtle/animation.ts';
import type { Program, Turtle } from '../turtle/turtle.ts';
import { drawFigure, type Figure } from './figure.ts';
import { AT_ONCE, fadeIn, groupAt, type Spot } from './motion.ts';
import { filledBox, outline, type Size, widthOf, words } from './pieces.ts';
import { puzzleInWords } from './working.ts';

/**
 * How a deal is drawn.
 *
 * @example
 * drawDeal(randomDeal(42), { caption: 'Round 1' });
 */
export interface DealPictureOptions {
  /** A few words to go underneath. */
  caption?: string;
}

/**
 * A puzzle being dealt, with a marker for each stage. The still picture is the tiles and the target.
 *
 * @example
 * toSVG(drawDeal(randomDeal(42)));
 */
export function drawDeal(puzzle: Puzzle, options: DealPictureOptions = {}): Drawing {
  const { name } = checkPuzzle(puzzle);
  checkOptions('drawDeal', options, ['caption']);
  const caption = checkText('drawDeal', options.caption ?? '', 'caption');
  const { tiles, target } = puzzle;
  const isCards = name === 'make24';
  const faceDown = `${counted(tiles.length, isCards ? 'card' : 'tile')}, face down.`;
  const stages = isCards
    ? ['Nothing is dealt yet.', faceDown]
    : ['No tile is picked yet.', faceDown, `The tiles are ${listed(tiles)}. The target is not set yet.`];
  const title = (step: number) => (step < stages.length ? 'A deal' : `Make ${target} from ${listed(tiles)}`);
  const inWords = (step: number) => stages[step] ?? puzzleInWords(puzzle);
  return drawFigure(isCards ? cardDeal(puzzle) : tileDeal(puzzle), title, inWords, caption);
}

const TILE = { width: 104, height: 104 };
const TILE_PITCH = 114;
const POOL_SCALE = 0.52;
const TOP = 268;

const TARGET_Y = 160;
const DIGIT = 124;
const REEL = { width: 82, height: 132 };

/** The pool lies where the target will be, so that the still picture has no empty table in it. */
function tileDeal({ tiles, target }: Puzzle): Figure {
  const { picked, rest } = placePool(tiles, target);
  const rack = row(tiles.length, TILE_PITCH);
  const half = Math.max(rack[tiles.length - 1].x + TILE.width / 2, ...[...picked, ...rest].map(({ x }) => x + 28));

  const program = (t: Turtle): void => {
    const slots = rack.map((spot) => groupAt(t, spot, () => outline(t, TILE, 'muted', 14)));
    const pool = groupAt(t, { x: 0, y: 0 }, () => {
      for (const spot of rest) t.local({ ...spot, scale: POOL_SCALE }, () => back(t, TILE));
    });
    const backs = picked.map((spot) => groupAt(t, spot, () => back(t, TILE)));
    for (const group of backs) t.animate(group, { scale: POOL_SCALE }, AT_ONCE);

    inTurn(t.wait(0.25), backs, 0.55, (group, index) => {
      t.animate(group, { ...rack[index], scale: 1 }, { seconds: 0.45 });
      t.animate(slots[index], { opacity: 0 }, AT_ONCE);
    });
    t.marker('Tiles picked').wait(0.05);
    t.together(
      () => t.animate(pool, { opacity: 0 }, { seconds: 0.5 }),
      () =>
        inTurn(t, backs, 0.5, (group, index) => turnOver(t, group, rack[index], () => tileFace(t, tiles[index]), 0.3)),
    );
    t.marker('Tiles turned over').wait(0.05);
    t.local({ y: TARGET_Y }, () => spin(t, [...String(target)].map(Number)));
    t.marker('Target set');
  };
  return { box: { left: -half, right: half, bottom: -TILE.height / 2, top: TOP }, program };
}

function tileFace(t: Turtle, value: number): void {
  const size = Math.min(64, (64 * (TILE.width - 14)) / widthOf(value, 64));
  t.use(filledBox, TILE, 'ink', 14).penColor('paper').use(words, value, size);
}

/** Each digit is on a reel behind a window, and they settle from left to right. */
function spin(t: Turtle, digits: number[]): void {
  const plate = { width: digits.length * REEL.width + 48, height: REEL.height + 12 };
  const drawPlate = (): void => {
    t.use(filledBox, plate, 'accent', 16).penColor('muted');
    t.teleport(0, plate.height / 2 + 22).use(words, 'TARGET', 26);
  };
  fadeIn(t, { x: 0, y: 0 }, drawPlate, 0.15);
  const reels = digits.map((digit, i) => () => {
    const share = (i + 1) / digits.length;
    const window = { x: (i - (digits.length - 1) / 2) * REEL.width, clip: [REEL.width, REEL.height] as const };
    t.local(window, () => reel(t, digit, 4 + Math.round(5 * share), 0.5 + 0.7 * share));
  });
  t.together(...reels);
}

function reel(t: Turtle, digit: number, passing: number, seconds: number): void {
  const origin = { x: 0, y: 0 };
  const last = groupAt(t.penColor('paper'), origin, () => words(t, digit, DIGIT));
  const others = groupAt(t, origin, () => {
    for (let i = 1; i <= passing; i++) t.teleport(0, -i * REEL.height).use(words, (digit + 10 - i) % 10, DIGIT);
  });
  const roll = (group: Group) => () =>
    t
      .animate(group, { y: (passing + 1) * REEL.height }, AT_ONCE)
      .animate(group, { y: 0 }, { seconds, ease: [0.25, 0.5, 0.4, 1] });
  // The other digits end out of sight, and need be no part of the still picture.
  t.together(roll(last), roll(others)).animate(others, { opacity: 0 }, AT_ONCE);
}

const POOL_PITCH = 62;
const TOP_ROW_Y = 238;
const LARGEST_SMALL_TILE = 10;

/** Evenly spaced spots, centered on x = 0. */
function row(count: number, pitch: number, y = 0): Spot[] {
  return Array.from({ length: count }, (_, i) => ({ x: (i - (count - 1) / 2) * pitch, y }));
}

/** Where the 24 tiles lie face down. A large tile is picked from the top row, for as long as that has any. */
function placePool(tiles: readonly number[], target: number): { picked: Spot[]; rest: Spot[] } {
  const large = row(4, POOL_PITCH, TOP_ROW_Y);
  const small = [1, 2].flatMap((below) => row(10, POOL_PITCH, TOP_ROW_Y - 8 - below * POOL_PITCH));
  const random = seeded('pool', `${tiles} ${target}`);
  const picked = tiles.map((tile) => {
    const spots = tile > LARGEST_SMALL_TILE && large.length > 0 ? large : small;
    return spots.splice(wholeNumber(random, 0, spots.length - 1), 1)[0];
  });
  return { picked, rest: [...large, ...small] };
}

const CARD = { width: 132, height: 184 };
const CARD_PITCH = 146;
const HEADING = { size: 60, y: 140 };

/** The cards spread out from one pile and turn over, under the number to make. */
function cardDeal({ tiles, target }: Puzzle): Figure {
  const table = row(tiles.length, CARD_PITCH);
  const [lead, whole] = ['Make', `Make ${target}`].map((text) => widthOf(text, HEADING.size));
  const half = Math.max(table[tiles.length - 1].x + CARD.width / 2, whole / 2);

  const program = (t: Turtle): void => {
    t.penColor('ink').teleport((lead - whole) / 2, HEADING.y);
    t.use(words, 'Make', HEADING.size);
    t.penColor('accent').teleport((whole - widthOf(target, HEADING.size)) / 2, HEADING.y);
    t.use(words, target, HEADING.size);
    const backs = row(tiles.length, 5).map((spot) => groupAt(t, spot, cardBack));
    inTurn(t.wait(0.4), backs, 0.6, (group, index) => t.animate(group, table[index], { seconds: 0.55 }));
    t.marker('Cards dealt').wait(0.2);
    inTurn(t, backs, 1.2, (group, index) => turnOver(t, group, table[index], () => cardFace(t, tiles[index]), 0.5));
    t.marker('Cards turned over');
  };
  return { box: { left: -half, right: half, bottom: -CARD.height / 2, top: HEADING.y + 26 }, program };
}

/** The rim tells one card from the next in the pile. */
function cardBack(t: Turtle): void {
  t.use(filledBox, { width: CARD.width + 4, height: CARD.height + 4 }, 'paper', 16).use(back, CARD);
}

function cardFace(t: Turtle, value: number): void {
  const size = Math.min(92, (92 * (CARD.width - 24)) / widthOf(value, 92));
  t.use(outline, CARD, 'ink', 14).penColor('ink').use(words, value, size);
  for (const corner of [-1, 1]) t.local({ x: corner * (CARD.width / 2 - 22), y: corner * (26 - CARD.height / 2) }, pip);
}

function pip(t: Turtle): void {
  t.penUp().fillColor('accent').teleport(0, 13);
  t.fill(() => t.goto(9, 0).goto(0, -13).goto(-9, 0));
}

/** The back of a tile or a card. */
function back(t: Turtle, size: Size): void {
  t.use(filledBox, size, 'accent', 14).penColor('paper').penSize(3);
  t.rectangle(size.width - 18, size.height - 18, 7);
  t.left(45).use(filledBox, { width: 20, height: 20 }, 'paper', 3);
}

/** Narrows a back to its edge, and widens a face from there. */
function turnOver(t: Turtle, faceDown: Group, spot: Spot, face: Program, seconds: number): void {
  t.animate(faceDown, { scaleX: 0.02 }, { seconds: seconds / 2, ease: 'ease-in' });
  t.animate(faceDown, { opacity: 0 }, AT_ONCE);
  const faceUp = groupAt(t, spot, face);
  t.animate(faceUp, { scaleX: 0.02 }, AT_ONCE);
  t.animate(faceUp, { scaleX: 1 }, { seconds: seconds / 2, ease: 'ease-out' });
}

/** Plays a part for each item, starting one after another within `seconds`. */
function inTurn<Item>(t: Turtle, items: Item[], seconds: number, play: (item: Item, i: number) => void): void {
  const lag = seconds / Math.max(1, items.length - 1);
  t.together(
    ...items.map((item, i) => () => {
      t.wait(i * lag);
      play(item, i);
    }),
  );
}
