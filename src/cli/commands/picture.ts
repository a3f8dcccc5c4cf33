import type { Command } from 'commander';
import { displayOptionsOf } from '../../spec/display.ts';
import { drawPicture } from '../../spec/draw-picture.ts';
import { type PictureSpec, SPEC_KEYS, type SpecKey } from '../../spec/keys.ts';
import { badArgument } from '../../turtle/arguments.ts';
import { chooseSeconds, GENERATOR_OPTION, timeoutOption } from '../flags.ts';
import { EXTENSIONS, Output, savePages } from '../output.ts';
import { chooseTheme, drawFile } from '../own-code.ts';
import { print } from '../terminal.ts';

/** Each key's value, and what it is for. One in square brackets means yes when it is left out. */
const KEYS: Record<SpecKey, [value: string, meaning: string]> = {
  show: ['<picture>', 'board, tokens, deal, tree, lines or brackets'],
  drawing: ['<file>', 'your own turtle program or drawing, in a .ts or .js file'],
  seed: ['<seed>', 'the game or the deal of this number or text'],
  generator: ['<name>', GENERATOR_OPTION[1]],
  moves: ['<text>', 'these moves, such as "c2 d1 c4"'],
  theme: ['<name|file>', 'a built-in theme, or a .ts or .js file'],
  'stop-at-win': ['[yes|no]', 'leave out the moves after the winning one'],
  outcome: ['[yes|no]', 'show who won (yes)'],
  legend: ['[yes|no]', "show the tokens' names beside the board (yes)"],
  tiles: ['<tiles>', 'such as "75 3 9 4 1 2"'],
  target: ['<number>', 'the number to make'],
  rules: ['<name>', 'countdown (the default) or make24'],
  large: ['<count>', 'how many large tiles a seed deals'],
  difficulty: ['<level>', 'easy, medium, hard or a range, for a seed'],
  working: ['<text>', 'draw this working'],
  slip: ['[yes|no]', 'draw a faulty working as far as its first mistake, and mark that'],
  solution: ['<number>', 'draw this solution, counted from 1'],
  expression: ['<text>', 'any arithmetic, such as "2 + 3 x 4"'],
  highlight: ['<step>', 'mark this step in the finished picture, counted from 1'],
  alt: ['<text>', 'your own words for those who cannot see the picture'],
  background: ['<color>', 'a color, or none'],
  caption: ['<text>', 'a few words to show with the picture'],
  step: ['<number>', 'the still picture at this step; 0 is the start'],
  palette: ['<name>', 'light (the default) or dark; for SVG also auto'],
  width: ['<pixels>', 'the width of the picture'],
  animated: ['[yes|no]', 'save an SVG that plays; a GIF always does'],
  loop: ['[yes|no]', 'play the animation again and again (yes)'],
};

export const EXAMPLES = {
  'picture --tiles "25 50 75 100 3 6" --target 952 -o tree.svg --palette auto': 'a tree that follows light and dark',
  'picture --show deal --seed 7 -o deal.gif': 'a deal being dealt',
  'picture --seed 42 --theme weather.ts --no-legend -o board.svg': 'the board alone, with your own tokens',
  'picture --seed 42 --step 10 --width 600 -o move-10.png': 'a game after ten moves',
};

export function define(command: Command): void {
  command
    .description('save any picture, named by the keys of a picture spec')
    .requiredOption('-o, --output <file>', `where to save it, as ${EXTENSIONS}`);
  for (const key of SPEC_KEYS) command.option(`--${key} ${KEYS[key][0]}`, KEYS[key][1]);
  command
    .option('--no-loop', 'the same as --loop no')
    .option('--no-outcome', 'the same as --outcome no')
    .option('--no-legend', 'the same as --legend no')
    .option('--scale <number>', 'multiply the size of the picture')
    .option(...timeoutOption())
    .action(savePicture);
}

async function savePicture(flags: PictureSpec & { output: string; scale?: string; timeout?: string }): Promise<void> {
  const { output: file, scale, timeout, ...spec } = flags;
  const { palette, width, animated, loop } = displayOptionsOf(spec);
  if (typeof width === 'string') throw badArgument(`A file has no page to be ${width} of. Give --width in pixels.`);
  const { options } = new Output({ output: file, palette, scale, animated, loop });
  const settings = { seconds: chooseSeconds({ timeout }) };
  // A spec loads no file, so each is handed to it under its own name.
  const { theme, drawing: own } = spec;
  const themes = theme === undefined ? {} : { [theme]: await chooseTheme(theme, settings) };
  const drawings =
    own === undefined ? {} : { [own]: (await drawFile(own, Boolean(options.animated), settings)).drawing };
  const drawing = drawPicture(spec, { themes, drawings });
  const stretch = (width ?? drawing.width) / drawing.width;
  await savePages(file, [drawing], { ...options, scale: (options.scale ?? 1) * stretch });
  print(`Saved ${file}`);
}
