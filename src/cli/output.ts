import { extname } from 'node:path';
import type { Command } from 'commander';
import type { Drawing } from '../drawing/scene.ts';
import { oneOf, quote, TurtleboardError } from '../error.ts';
import { EXTENSIONS, formatOf, type Look } from './formats.ts';
import { withProgress } from './progress.ts';
import { note, print, printJSON, reserveOutput } from './terminal.ts';
import { checkDestination, writeAtomically } from './write-file.ts';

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
  drawing(): Drawing | Promise<Drawing>;
  /** How wide to save it, before --scale. Its own width unless given. */
  width?: number;
  text(): string;
  data: unknown;
}

export function addOutputOptions(command: Command): Command {
  return command
    .option('-o, --output <file>', `save the picture, as ${EXTENSIONS}`)
    .option('--palette <name>', 'light (the default) or dark; for SVG also auto')
    .option('--scale <number>', 'multiply the size of the picture')
    .option('--animated', 'save an SVG that plays; a GIF always does')
    .option('--no-loop', 'play the animation once')
    .option('--json', 'print the result as JSON, and nothing else');
}

/** Where a command's answer goes. Making one checks the flags, so make it before any work. */
export class Output {
  private readonly flags: OutputFlags;
  private readonly look: Look;

  constructor(flags: OutputFlags) {
    this.flags = flags;
    this.look = lookOf(flags);
    if (flags.output !== undefined) checkDestination(flags.output);
    if (flags.json) reserveOutput();
  }

  /** Whether the picture will be seen playing. */
  get animated(): boolean {
    return this.look.animated === true;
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
    if (file !== undefined) await this.save(file, await answer.drawing(), answer.width);
    if (json) printJSON(answer.data);
    else print(file === undefined ? answer.text() : `Saved ${file}`);
  }

  private async save(file: string, drawing: Drawing, width = drawing.width): Promise<void> {
    const scale = (this.look.scale ?? 1) * (width / drawing.width);
    const { render } = formatOf(file);
    writeAtomically(file, await withProgress((onProgress) => render(drawing, { ...this.look, scale, onProgress })));
  }
}

export function lookOf({ output: file, palette, scale, animated, loop = true }: OutputFlags): Look {
  const motionFlag = (animated && '--animated') || (!loop && '--no-loop');
  if (file === undefined) {
    const flag = motionFlag || (palette !== undefined && '--palette') || (scale !== undefined && '--scale');
    if (!flag) return {};
    const example = motionFlag ? 'picture.gif' : 'picture.png';
    throw new TurtleboardError('bad-argument', `${flag} is for a saved picture. Add -o FILE, as in -o ${example}.`);
  }
  const { palettes, moves } = formatOf(file);
  if (motionFlag && moves === 'never') {
    const message = `A ${extname(file)} file cannot move. Leave out ${motionFlag}, or save a .gif or an .svg.`;
    throw new TurtleboardError('bad-argument', message);
  }
  const plays = moves === 'always' || animated === true;
  if (!loop && !plays) throw new TurtleboardError('bad-argument', '--no-loop is for an animation. Add --animated.');
  return {
    palette: oneOf(`--palette for a ${extname(file)} file`, palette ?? 'light', palettes) as Look['palette'],
    scale: scaleOf(scale ?? '1'),
    animated: plays,
    loop,
  };
}

function scaleOf(text: string): number {
  const scale = Number(text);
  if (Number.isFinite(scale) && scale > 0) return scale;
  throw new TurtleboardError('bad-argument', `--scale must be a number above 0, such as 2, but got ${quote(text)}.`);
}
