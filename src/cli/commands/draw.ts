import { existsSync, statSync } from 'node:fs';
import { parse } from 'node:path';
import type { Command } from 'commander';
import { duration } from '../../drawing/frame.ts';
import { type Drawing, INSTANT } from '../../drawing/scene.ts';
import { fileError } from '../../file-error.ts';
import { freshSeed } from '../../random.ts';
import { isPython, isScript, isZip } from '../../run/files/names.ts';
import { SECONDS } from '../../run/limits.ts';
import { readCode } from '../../run/node/user-files.ts';
import { seedIn } from '../../text/typed.ts';
import { badArgument } from '../../turtle/arguments.ts';
import { chooseSeconds, givenTwice, repeated, WITH_OPTION } from '../flags.ts';
import { addPictureOptions, EXTENSIONS, Output, type OutputFlags } from '../output.ts';
import { drawFile, type RunSettings } from '../own-code.ts';
import { addWatchOptions, shouldWatch, type WatchFlags, watch } from '../watch.ts';

export const EXAMPLES = {
  'draw flower.ts': 'run a program, and say what it drew',
  'draw flower.ts -o flower.png --scale 2': 'save its picture at twice the size',
  'draw flower.ts -o flower.gif': 'save the turtle drawing it',
  'draw flower.ts -o flower.svg --watch': 'save it again whenever you save your file',
  'draw weather.js -o tokens.svg --palette dark': 'save the four tokens of a theme',
  'draw game.py --seed 7 -o game.gif': 'run a Python turtle program as it is; it needs the package pyodide',
  'draw submissions --seed 7 -o marking.pdf': 'save a page for each Python program in a folder',
};

interface DrawFlags extends OutputFlags, WatchFlags {
  seed?: string;
  with?: string[];
}

const KINDS = { program: 'a turtle program', theme: 'a theme', drawing: 'a drawing' };

/** In seconds. It is all that tracer(0) and update() leave. */
const A_FEW_FRAMES = 0.05;

const TIMEOUTS = `${SECONDS.python} for Python, and ${SECONDS.script} for other files with --watch`;

export function define(command: Command): void {
  command
    .description('draw your own turtle program or theme, or a folder of Python programs')
    .argument(
      '<file>',
      'a .ts or .js file that exports a program, a theme or a drawing; a .py file; or a folder or zip',
    )
    .option('--seed <seed>', "seed Python's random; without it one is picked and shown", seedIn)
    .option(...WITH_OPTION)
    .option(
      '-o, --output <file>',
      `save the picture, as ${EXTENSIONS}; or a folder's reports, as .html, .csv or .pdf`,
      repeated,
    );
  addWatchOptions(addPictureOptions(command), TIMEOUTS).action(showPath);
}

function showPath(path: string, { output = [], ...flags }: Omit<DrawFlags, 'output'> & { output?: string[] }) {
  if (isFolder(path) || isZip(path)) return showFolder(path, output, flags);
  if (flags.with) throw badArgument(`--with is for a folder or a zip. Put ${flags.with[0]} beside ${path} instead.`);
  const [first, second] = new Set(output);
  if (second !== undefined) throw givenTwice('draw', `--output ${first}`, `--output ${second}`);
  return (isPython(path) ? showPython : showFile)(path, { ...flags, output: first });
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

async function showFile(file: string, flags: DrawFlags): Promise<void> {
  const output = new Output(flags);
  if (existsSync(file) && !isScript(file)) throw fileError('read', file, 'it must be a .py, .ts or .js file');
  if (flags.seed !== undefined && existsSync(file)) {
    throw badArgument(`--seed is for a Python program. Leave it out for ${file}.`);
  }
  async function show(settings: RunSettings): Promise<void> {
    const { kind, drawing } = await drawFile(file, output.animated, settings);
    await output.give({ drawing: () => drawing, text: () => summary(file, KINDS[kind], drawing), data: drawing });
  }
  const seconds = chooseSeconds(flags);
  return shouldWatch(flags) ? watch([file], seconds ?? SECONDS.script, show) : show({ seconds });
}

async function showPython(file: string, flags: DrawFlags): Promise<void> {
  const output = new Output(flags);
  const isWatching = shouldWatch(flags);
  const { seed, seconds } = await choosePython(flags);
  const { drawProgram } = await import('../draw-python.ts');
  readCode(file);
  if (flags.seed === undefined) output.tellSeed(seed, 'picture');
  async function show(settings: RunSettings): Promise<void> {
    const drawing = await drawProgram(file, { ...settings, seed, seconds });
    if (output.animated && duration(drawing) < A_FEW_FRAMES) {
      output.tell('The picture appears all at once, as it does after tracer(0). To see it drawn, take that call out.');
    }
    const text = () => `${summary(file, 'a Python program', drawing)} --seed ${forShell(seed)}`;
    await output.give({ drawing: () => drawing, text, data: drawing });
  }
  return isWatching ? watch([file], seconds, show) : show({});
}

async function showFolder(folder: string, outputs: string[], flags: DrawFlags): Promise<void> {
  const { watch, palette, scale, animated, loop } = flags;
  const given = Object.entries({ watch, palette, scale, animated, 'no-loop': !loop }).find(([, value]) => value);
  if (given)
    throw badArgument(`--${given[0]} is for one file, and ${folder} is a ${isFolder(folder) ? 'folder' : 'zip'}.`);
  (await import('../report.ts')).checkReportNames(outputs);
  const settings = await choosePython(flags);
  await (await import('../draw-folder.ts')).drawFolder(folder, {
    ...settings,
    outputs,
    json: flags.json,
    with: flags.with,
  });
}

async function choosePython(flags: DrawFlags): Promise<{ seed: string; seconds: number }> {
  const seconds = chooseSeconds(flags) ?? SECONDS.python;
  (await import('../../run/node/pyodide.ts')).needPyodide();
  return { seed: flags.seed ?? String(freshSeed()), seconds };
}

function summary(file: string, kind: string, drawing: Drawing): string {
  const seconds = duration(drawing);
  const lines = [
    `${file} is ${kind}${drawing.title ? `: ${drawing.title}` : '.'}`,
    drawing.description,
    `Its picture is ${Math.round(drawing.width)} × ${Math.round(drawing.height)} pixels.`,
    seconds > INSTANT && `It takes ${Number(seconds.toPrecision(3))} s to play.`,
    `To save it: turtleboard draw ${forShell(file)} -o ${forShell(`${parse(file).name}.png`)}`,
  ];
  return lines.filter(Boolean).join('\n');
}

function forShell(word: string): string {
  return /^[\p{L}\p{N}_./\\:-]+$/u.test(word) ? word : `"${word}"`;
}
