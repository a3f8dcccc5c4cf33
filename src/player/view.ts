import Konva from 'konva/lib/Core';
import type { Point } from '../drawing/matrix.ts';
import type { ResolveColor } from '../drawing/palette.ts';
import { viewOf } from '../drawing/parts.ts';
import type { Scene, Words } from '../drawing/scene.ts';
import { largestScale } from '../render/options.ts';
import { type DrawingShape, FrameRenderer, shapeFor } from './konva-shape.ts';

/** Enlarged further than this, a picture would cost too much to play. */
const MOST_ZOOM = 4;

/** One frame of a scene on a Konva stage, as large as fits its container and as sharp as the screen. */
export class View {
  readonly #box = document.createElement('div');
  readonly #stage: InstanceType<typeof Konva.Stage>;
  readonly #layer = new Konva.Layer({ listening: false });
  readonly #resizes = typeof ResizeObserver === 'undefined' ? undefined : new ResizeObserver(() => this.#refit());
  readonly #height: string;
  #ratioQuery?: MediaQueryList;
  #zoom = 1;
  readonly #renderer: FrameRenderer;
  readonly #shape: DrawingShape;

  constructor(container: HTMLElement, scene: Scene, resolveColor: ResolveColor) {
    this.#renderer = new FrameRenderer(scene, resolveColor);
    // Out of the flow, the stage cannot hold its container open when that wants to shrink.
    const holder = document.createElement('div');
    holder.style.cssText = 'position:absolute;inset:0;direction:ltr';
    // A page with no doctype measures 100% against the window, where the container has no height of its own.
    this.#height = document.compatMode === 'BackCompat' && container.clientHeight < 50 ? 'auto' : '100%';
    this.#box.setAttribute('role', 'img');
    this.#box.append(holder);
    container.append(this.#box);
    this.#stage = new Konva.Stage({ container: holder, width: 1, height: 1 });
    this.#stage.add(this.#layer);
    this.#shape = shapeFor(() => this.#renderer, { fills: this.#layer.getNativeCanvasElement() });
    this.#layer.add(this.#shape);
    // The player paints each frame itself, at once. Konva would paint it again a moment later.
    this.#layer.batchDraw = () => this.#layer;
    this.#resizes?.observe(this.#box);
    this.#watchRatio();
  }

  show(scene: Scene, resolveColor: ResolveColor, time: number): void {
    this.#renderer.show(scene, resolveColor);
    this.#shape.time(time);
    // In a container with no height of its own, 100% counts for nothing and the aspect ratio decides.
    const shape = `aspect-ratio:${scene.width}/${scene.height}`;
    this.#box.style.cssText = `position:relative;width:100%;height:${this.#height};max-height:100vh;${shape}`;
    this.#refit(true);
  }

  /** Sets what a screen reader says of the picture. */
  name({ title, description }: Words): void {
    this.#box.setAttribute('aria-label', [title, description].filter(Boolean).join('. ') || 'A turtle drawing');
  }

  /** Takes a scene that is the one on show with more on top. */
  grow(scene: Scene): void {
    this.#renderer.grow(scene);
  }

  paint(time: number): void {
    this.#shape.time(time);
    this.#layer.drawScene();
  }

  /** Reports where a pointer event is, in the turtle's coordinates. */
  onPointer(event: 'pointerclick' | 'pointermove' | 'pointerleave', report: (point: Point) => void): void {
    this.#stage.on(event, () => {
      const { x, y } = this.#stage.getPointerPosition() ?? { x: 0, y: 0 };
      const { left, top } = viewOf(this.#renderer.scene);
      const { width, height } = this.#renderer.scene;
      report([left + (x * width) / this.#stage.width(), top - (y * height) / this.#stage.height()]);
    });
  }

  /** Keeps up with a CSS transform around the picture. */
  sharpen(): void {
    if (zoomOf(this.#box) !== this.#zoom) this.#refit();
  }

  destroy(): void {
    this.#resizes?.disconnect();
    this.#ratioQuery?.removeEventListener('change', this.#onRatioChange);
    this.#stage.destroy();
    this.#box.remove();
  }

  #refit(isNew = false): void {
    const { width, height } = this.#renderer.scene;
    // A container that is hidden, or not yet in the page, has no size to fit.
    const room = [this.#box.clientWidth, this.#box.clientHeight];
    const fit =
      room[0] && room[1] ? Math.min(room[0] / width, room[1] / height) : Math.min(1, 2000 / Math.max(width, height));
    const most = largestScale(width, height);
    const screen = globalThis.devicePixelRatio || 1;
    this.#zoom = zoomOf(this.#box);
    const ratio = Math.max(screen, Math.min(screen * this.#zoom, most / fit));
    const scale = Math.min(fit * ratio, most);
    const [across, down] = [width, height].map((side) => Math.max(1, Math.round(side * scale)));
    const [left, top] = [across, down].map((side, i) => Math.max(0, Math.floor((room[i] * ratio - side) / 2)) / ratio);
    Object.assign(this.#stage.content.style, { left: `${left}px`, top: `${top}px` });
    const canvas = this.#layer.getCanvas();
    // Konva multiplies the ratio back in and the canvas rounds down, so it needs a hair more.
    const size = { width: (across + 1e-6) / ratio, height: (down + 1e-6) / ratio };
    const isSame =
      this.#stage.width() === size.width && this.#stage.height() === size.height && canvas.getPixelRatio() === ratio;
    if (!isSame) {
      // The stage paints itself as each of its sides changes.
      this.#shape.hide();
      canvas.setPixelRatio(ratio);
      this.#stage.size(size);
      this.#shape.show().size(size);
    }
    if (isNew || !isSame) this.#layer.drawScene();
  }

  /** The ratio changes on zooming, and when the window moves to another screen. */
  #watchRatio(): void {
    this.#ratioQuery = globalThis.matchMedia?.(`(resolution: ${devicePixelRatio}dppx)`);
    this.#ratioQuery?.addEventListener('change', this.#onRatioChange, { once: true });
  }

  readonly #onRatioChange = (): void => {
    this.#watchRatio();
    this.#refit();
  };
}

/** How many times its own size a CSS transform shows an element, as a slide tool's does. It is never below 1. */
function zoomOf(element: HTMLElement): number {
  const [shown, own] = [element.getBoundingClientRect(), getComputedStyle(element)];
  const zooms = (['width', 'height'] as const).map((side) => shown[side] / Number.parseFloat(own[side]));
  return Math.max(1, Math.round(Math.min(...zooms, MOST_ZOOM) * 100) / 100 || 1);
}
