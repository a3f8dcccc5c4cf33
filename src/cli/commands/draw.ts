import { parse } from 'node:path';
import type { Command } from 'commander';
import { duration } from '../../drawing/frame.ts';
import { type Drawing, INSTANT } from '../../drawing/scene.ts';
import { drawFile } from '../draw-file.ts';
import { examples } from '../help.ts';
import { addOutputOptions, Output, type OutputFlags } from '../output.ts';
import { addWatchOptions, shouldWatch, type WatchFlags, watch } from '../watch.ts';

const EXAMPLES = {
  'draw flower.ts': 'run a program, and say what it drew',
  'draw flower.ts -o flower.png --scale 2': 'save its picture at twice the size',
  'draw flower.ts -o flower.gif': 'save the turtle drawing it',
  'draw flower.ts -o flower.svg --watch': 'save it again whenever you save your file',
  'draw weather.js -o tokens.svg --palette dark': 'save the four tokens of a theme',
};

const KINDS = { program: 'a turtle program', theme: 'a theme', drawing: 'a drawing' };

export function addDraw(program: Command): void {
  const command = program
    .command('draw')
    .description('draw your own turtle program or theme')
    .argument('<file>', 'a .ts or .js file whose default export is a turtle program, a theme or a drawing');
  addWatchOptions(addOutputOptions(command)).addHelpText('after', examples(EXAMPLES)).action(showFile);
}

async function showFile(file: string, flags: OutputFlags & WatchFlags): Promise<void> {
  const output = new Output(flags);
  if (shouldWatch(flags)) return watch([file], flags);
  const { kind, drawing } = await drawFile(file, output.animated);
  await output.give({ drawing: () => drawing, text: () => summary(file, KINDS[kind], drawing), data: drawing });
}

function summary(file: string, kind: string, drawing: Drawing): string {
  const seconds = duration(drawing);
  return [
    `${file} is ${kind}${drawing.title ? `: ${drawing.title}` : '.'}`,
    drawing.description,
    `Its picture is ${Math.round(drawing.width)} × ${Math.round(drawing.height)} pixels.`,
    seconds > INSTANT && `It takes ${Number(seconds.toPrecision(3))} s to play.`,
    `To save it: turtleboard draw ${forShell(file)} -o ${forShell(`${parse(file).name}.png`)}`,
  ]
    .filter(Boolean)
    .join('\n');
}

function forShell(word: string): string {
  return /^[\p{L}\p{N}_./\\:-]+$/u.test(word) ? word : `"${word}"`;
}
