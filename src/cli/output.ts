import { extname } from 'node:path';
import type { Command } from 'commander';
import type { Drawing } from '../drawing/scene.ts';
import { oneOf, quote } from '../error.ts';
import { toSVG } from '../render/svg/to-svg.ts';
import { badArgument } from '../turtle/arguments.ts';
import { note, print, printJSON, reserveOutput, withProgress } from './terminal.ts';
import { checkDestination, writeAtomically } from './write-file.ts';

export interface SaveOptions {
  palette?: 'light' | 'dark';
  scale?: number;
  animated?: boolean;
  loop?: boolean;
  onProgress?: (share: number) => void;
}

interface Format {
  palettes: readonly string[];
  moves: 'always' | 'if asked' | 'never';
  /** Only a PDF is given more than one page. */
  render(pages: Drawing[], options: SaveOptions): string | Promise<Uint8Array>;
}

const PALETTES = ['light', 'dark'];
const png = () => import('../render/files/node-files.ts');
const gif = () => import('./gif-thread.ts');
const pdf = () => import('../render/files/pdf.ts');

const FORMATS: Record<string, Format> = {
  '.svg': { palettes: [...PALETTES, 'auto'], moves: 'if asked', render: ([page], options) => toSVG(page, options) },
  '.png': { palettes: PALETTES, moves: 'never', render: async ([page], options) => (await png()).toPNG(page, options) },
  '.gif': {
    palettes: PALETTES,
    moves: 'always',
    render: async ([page], options) => (await gif()).toGIF(page, options),
  },
  '.pdf': { palettes: PALETTES, moves: 'never', render: async (pages, options) => (await pdf()).toPDF(pages, options) },
};

export const EXTENSIONS = Object.keys(FORMATS)
  .join(', ')
  .replace(/, (?=[^,]+$)/, ' or ');

export const isPicture = (file: string): boolean => extname(file).toLowerCase() in FORMATS;
export const isPDF = (file: string): boolean => extname(file).toLowerCase() === '.pdf';

function formatOf(file: string): Format {
  const format = FORMATS[extname(file).toLowerCase()];
  if (format) return format;
  throw badArgument(`Cannot write "${file}": the name must end in ${EXTENSIONS}.`);
}

export interface OutputFlags {
  output?: string;
  palette?: string;
  scale?: string;
  animated?: boolean;
  loop?: boolean;
  json?: boolean;
}

/** What a command found, in each form that the flags can ask for. */
interface Answer {
  /** A list is of pages. */
  drawing(): Drawing | Drawing[] | Promise<Drawing>;
  text(): string;
  data: unknown;
}

export function addOutputOptions(command: Command, saves = 'the picture'): Command {
  return addPictureOptions(command.option('-o, --output <file>', `save ${saves}, as ${EXTENSIONS}`));
}

/** For a command that has an -o of its own. */
export function addPictureOptions(command: Command): Command {
  return command
    .option('--palette <name>', 'light (the default) or dark; for SVG also auto')
    .option('--scale <number>', 'multiply the size of the picture')
    .option('--animated', 'save an SVG that plays; a GIF always does')
    .option('--no-loop', 'play the animation once')
    .option('--json', 'print the result as JSON, and nothing else');
}

/** Where a command's answer goes. Making one checks the flags, so make it before any work. */
export class Output {
  private readonly flags: OutputFlags;
  readonly options: SaveOptions;

  constructor(flags: OutputFlags) {
    this.flags = flags;
    this.options = saveOptionsOf(flags);
    if (flags.output !== undefined) checkDestination(flags.output);
    if (flags.json) reserveOutput();
  }

  /** Whether the picture will be seen playing. */
  get animated(): boolean {
    return this.options.animated === true;
  }

  /** Tells a person something, keeping clear of the JSON. */
  tell(text: string): void {
    (this.flags.json ? note : print)(text);
  }

  /** For a seed that the command picked. `what` is what it made. */
  tellSeed(seed: string | number, what: string, caption = `Seed ${seed}`): void {
    this.tell(`${caption}. For this ${what} again, add --seed ${seed}`);
  }

  async give(answer: Answer): Promise<void> {
    const { output: file, json } = this.flags;
    if (file !== undefined) await savePages(file, [await answer.drawing()].flat(), this.options);
    if (json) printJSON(answer.data);
    else print(file === undefined ? answer.text() : `Saved ${file}`);
  }
}

/** It shows its progress, unless `options` has an `onProgress` of its own. */
export async function savePages(file: string, pages: Drawing[], options: SaveOptions): Promise<void> {
  const { render } = formatOf(file);
  writeAtomically(file, await withProgress((onProgress) => render(pages, { onProgress, ...options })));
}

function saveOptionsOf({ output: file, palette, scale, animated, loop = true }: OutputFlags): SaveOptions {
  const motionFlag = (animated && '--animated') || (!loop && '--no-loop');
  if (file === undefined) {
    const flag = motionFlag || (palette !== undefined && '--palette') || (scale !== undefined && '--scale');
    if (!flag) return {};
    const example = motionFlag ? 'picture.gif' : 'picture.png';
    throw badArgument(`${flag} is for a saved picture. Add -o FILE, as in -o ${example}.`);
  }
  const { palettes, moves } = formatOf(file);
  if (motionFlag && moves === 'never') {
    throw badArgument(`A ${extname(file)} file cannot move. Leave out ${motionFlag}, or save a .gif or an .svg.`);
  }
  const plays = moves === 'always' || animated === true;
  if (!loop && !plays) throw badArgument('--no-loop is for an animation. Add --animated.');
  return {
    palette: oneOf(`--palette for a ${extname(file)} file`, palette ?? 'light', palettes) as SaveOptions['palette'],
    scale: scaleOf(scale ?? '1'),
    animated: plays,
    loop,
  };
}

function scaleOf(text: string): number {
  const scale = Number(text);
  if (Number.isFinite(scale) && scale > 0) return scale;
  throw badArgument(`--scale must be a number above 0, such as 2, but got ${quote(text)}.`);
}
