import { extname } from 'node:path';
import type { Drawing } from '../drawing/scene.ts';
import { TurtleboardError } from '../error.ts';
import { toSVG } from '../render/svg/to-svg.ts';

export interface Look {
  palette?: 'light' | 'dark';
  scale?: number;
}

export interface Format {
  palettes: readonly string[];
  render(drawing: Drawing, look: Look): string | Promise<Uint8Array>;
}

const PALETTES = ['light', 'dark'];
const rasters = () => import('../render/node-files.ts');

const FORMATS: Record<string, Format> = {
  '.svg': { palettes: [...PALETTES, 'auto'], render: toSVG },
  '.png': { palettes: PALETTES, render: async (drawing, look) => (await rasters()).toPNG(drawing, look) },
};

export const EXTENSIONS = Object.keys(FORMATS)
  .join(', ')
  .replace(/, (?=[^,]+$)/, ' or ');

/** The format that a file's extension asks for. */
export function formatOf(file: string): Format {
  const format = FORMATS[extname(file).toLowerCase()];
  if (format) return format;
  throw new TurtleboardError('bad-argument', `Cannot write "${file}": the name must end in ${EXTENSIONS}.`);
}
