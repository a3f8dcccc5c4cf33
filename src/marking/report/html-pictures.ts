// Figures as HTML. Each picture is pixels, whose size does not grow with a program's calls, and is stored once.
import { createHash } from 'node:crypto';
import type { Canvas } from '@napi-rs/canvas';
import type { Scene } from '../../drawing/scene.ts';
import { nodeBackend } from '../../render/canvas/node-backend.ts';
import { rasterize } from '../../render/canvas/raster.ts';
import { element, escaped } from '../../render/svg/markup.ts';
import { type Figure, NOT_SHOWN } from './figures.ts';

const [MOST_PIXELS, LONGEST_SIDE, LARGEST_SCALE, QUALITY] = [600_000, 2000, 2, 75];

export class PictureStore {
  /** An `<image>` for each id. As bytes, a large class's can be longer than any string. */
  readonly images = new Map<string, Buffer>();
  readonly #ids = new WeakMap<Scene, string>();

  /** Its `--aspect` lets a row of figures be of one height. */
  async figure({ caption, drawing, view, rings = [] }: Figure): Promise<string> {
    let layers = '';
    try {
      if (drawing) layers = await this.#use(drawing, drawing, 'white');
      for (const ring of rings) layers += await this.#use(ring.drawing, ring);
    } catch {
      [caption, layers] = [NOT_SHOWN, ''];
    }
    const { x, y, width, height } = view;
    const viewBox = `${x - width / 2} ${-y - height / 2} ${width} ${height}`;
    const words = escaped(caption);
    const picture = element(
      'svg',
      { viewBox, role: 'img', 'aria-label': words, class: layers ? undefined : 'none' },
      layers,
    );
    return `<figure style="--aspect:${(width / height).toFixed(4)};--width:${width}px">${picture}<figcaption>${words}</figcaption></figure>`;
  }

  async #use(drawing: Scene, { x, y }: { x: number; y: number }, ground?: string): Promise<string> {
    const id = this.#ids.get(drawing) ?? (await this.#store(drawing, ground));
    return element('use', { href: `#${id}`, x: x - drawing.width / 2, y: -y - drawing.height / 2 });
  }

  async #store(drawing: Scene, ground?: string): Promise<string> {
    const { width, height } = drawing;
    const scale = Math.min(
      LARGEST_SCALE,
      Math.sqrt(MOST_PIXELS / (width * height)),
      LONGEST_SIDE / Math.max(width, height),
    );
    const context = rasterize(drawing, { scale }, await nodeBackend());
    if (ground) {
      context.resetTransform();
      Object.assign(context, { globalCompositeOperation: 'destination-over', globalAlpha: 1, fillStyle: ground });
      context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    }
    const bytes = await (context.canvas as unknown as Canvas).encode('webp', QUALITY);
    const id = `p${createHash('sha256').update(`${width} ${height}`).update(bytes).digest('hex').slice(0, 16)}`;
    const href = `data:image/webp;base64,${bytes.toString('base64')}`;
    this.images.set(id, Buffer.from(element('image', { id, width, height, preserveAspectRatio: 'none', href })));
    this.#ids.set(drawing, id);
    return id;
  }
}
