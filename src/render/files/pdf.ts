import type { Canvas, SKRSContext2D } from '@napi-rs/canvas';
import { colorResolver } from '../../drawing/palette.ts';
import { sceneOf } from '../../drawing/parse.ts';
import type { Drawing, Scene, Words } from '../../drawing/scene.ts';
import { TurtleboardError } from '../../error.ts';
import { nodeBackend, yieldToEventLoop } from '../canvas/node-backend.ts';
import { type Backend, type Context, Painter } from '../canvas/painter.ts';
import { checkFileOptions, type RenderOptions } from '../options.ts';

/** In points. The format's own limit is 200 inches. */
const LONGEST_PAGE = 14_400;

/**
 * The still picture as the bytes of a PDF file, in vectors, with a point for each of the turtle's steps.
 * A list of drawings gives a page each, and the first one gives the title.
 *
 * @example
 * await writeFile('games.pdf', await toPDF([1, 2, 3].map((seed) => drawGame(randomGame(seed)))));
 */
export async function toPDF(drawings: Drawing | readonly Drawing[], options: RenderOptions = {}): Promise<Uint8Array> {
  const scenes = [drawings].flat().map((drawing) => sceneOf(drawing, 'toPDF'));
  if (scenes.length === 0) {
    throw new TurtleboardError('not-a-drawing', 'toPDF() needs at least one drawing, but got an empty list.');
  }
  checkFileOptions('toPDF', options);
  // A page that is too large is refused before any is painted.
  for (const scene of scenes) pageSize(scene, options.scale);
  const pdf = await openPDF(scenes[0], options);
  for (const [index, scene] of scenes.entries()) {
    options.signal?.throwIfAborted();
    pdf.addPage(scene);
    options.onProgress?.((index + 1) / scenes.length);
    await yieldToEventLoop();
  }
  return pdf.close();
}

/**
 * Paints each page as it comes, so that they need not all be kept.
 *
 * @internal
 */
export async function openPDF({ title, description }: Words, { palette, scale }: RenderOptions = {}) {
  const resolveColor = colorResolver(palette);
  const { PDFDocument } = await import('@napi-rs/canvas');
  const backend: Backend = { ...(await nodeBackend()), stamp: stampAsVectors, masksText: true };
  const document = new PDFDocument({ title, subject: description, creator: 'Turtleboard' });
  return {
    addPage(drawing: Drawing): void {
      const scene = sceneOf(drawing, 'toPDF');
      const size = pageSize(scene, scale);
      new Painter(document.beginPage(...size) as unknown as Context, ...size, resolveColor, backend).scene(scene);
      document.endPage();
    },
    close: (): Uint8Array => new Uint8Array(document.close()),
  };
}

function stampAsVectors(onto: Context, layer: Context, x: number, y: number): void {
  (onto as unknown as SKRSContext2D).drawCanvas(layer.canvas as unknown as Canvas, x, y);
}

/** In whole points, as the writer would round the page but not what is on it. */
function pageSize(scene: Scene, scale = 1): [width: number, height: number] {
  const [width, height] = [scene.width, scene.height].map((side) => Math.max(1, Math.round(side * scale)));
  if (Math.max(width, height) <= LONGEST_PAGE) return [width, height];
  const limit = 'the limit is 14,400 points a side. Use a smaller scale: a PDF stays sharp at any size.';
  throw new TurtleboardError('too-large', `This page would be ${width} × ${height} points, and ${limit}`);
}
