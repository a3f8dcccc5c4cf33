import { extname } from 'node:path';
import type { Drawing } from '../drawing/scene.ts';
import { TurtleboardError } from '../error.ts';
import { toSVG } from '../render/svg/to-svg.ts';

export interface Look {
  palette?: 'light' | 'dark';
  scale?: number;
  animated?: boolean;
  loop?: boolean;
  onProgress?: (share: number) => void;
}

interface Format {
  palettes: readonly string[];
  moves: 'always' | 'if asked' | 'never';
  render(drawing: Drawing, look: Look): string | Promise<Uint8Array>;
}

const PALETTES = ['light', 'dark'];
const png = () => import('../render/files/node-files.ts');
const gif = () => import('./gif/to-gif.ts');
const pdf = () => import('../render/files/pdf.ts');

const FORMATS: Record<string, Format> = {
  '.svg': { palettes: [...PALETTES, 'auto'], moves: 'if asked', render: toSVG },
  '.png': { palettes: PALETTES, moves: 'never', render: async (...args) => (await png()).toPNG(...args) },
  '.gif': { palettes: PALETTES, moves: 'always', render: async (...args) => (await gif()).toGIF(...args) },
  '.pdf': { palettes: PALETTES, moves: 'never', render: async (...args) => (await pdf()).toPDF(...args) },
};

export const EXTENSIONS = Object.keys(FORMATS)
  .join(', ')
  .replace(/, (?=[^,]+$)/, ' or ');

export const isPicture = (file: string): boolean => extname(file).toLowerCase() in FORMATS;

/** The format that a file's extension asks for. */
export function formatOf(file: string): Format {
  const format = FORMATS[extname(file).toLowerCase()];
  if (format) return format;
  throw new TurtleboardError('bad-argument', `Cannot write "${file}": the name must end in ${EXTENSIONS}.`);
}
