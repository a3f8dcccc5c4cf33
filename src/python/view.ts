import { boundsOf } from '../drawing/bounds.ts';
import { type Box, boxAround, EMPTY, isEmpty, join, overlap, widen } from '../drawing/box.ts';
import type { Node, Scene, Warning } from '../drawing/scene.ts';
import { type View, viewAround } from '../turtle/fitted-view.ts';
import type { Recorded } from './recorded.ts';

const MARGIN = 12;
/** A turtle that stands farther than this from the window and from the paint has been put out of sight. */
const NEARBY = 100;
/** Programs paint a ground or a sky far past any window. */
const WIDEST = 4000;
const BLANK = boxAround(0, 0, 400, 300);

/** The window that was set up, or else what was drawn. Its edges lie between pixels, which keeps lines crisp. */
export function viewFor(recorded: Recorded, scene: Scene): { view: View; warnings: Warning[] } {
  const [width, height] = recorded.window;
  if (recorded.isSetUp) {
    const [left, top] = [Math.ceil(recorded.center[0] - width / 2), Math.floor(recorded.center[1] + height / 2)];
    return { view: { x: left + width / 2 + 0, y: top - height / 2 + 0, width, height }, warnings: [] };
  }
  const drawn = boundsOfDrawn(recorded, scene, boxAround(0, 0, width, height));
  const isHuge = Math.max(drawn.right - drawn.left, drawn.top - drawn.bottom) > WIDEST;
  const shown = isHuge ? overlap(drawn, boxAround(0, 0, WIDEST, WIDEST)) : drawn;
  const view = viewAround(isEmpty(shown) ? BLANK : widen(shown, MARGIN));
  const message = `What lies more than ${WIDEST / 2} pixels from (0, 0) is left out. Choose a size with setup().`;
  return { view, warnings: isHuge ? [{ message }] : [] };
}

/** The scene has a node for each backdrop first, and for each figure last. */
function boundsOfDrawn({ backdrops, figures }: Recorded, scene: Scene, window: Box): Box {
  const atRest = (node: Node): Node => (node.kind === 'group' ? { ...node, tracks: undefined } : node);
  const firstFigure = scene.nodes.length - figures.length;
  const paint = boundsOf(scene.nodes.slice(backdrops.length, firstFigure).map(atRest), scene);
  const inSight = join(window, widen(paint, NEARBY));
  const boxes = figures.map(({ until, roams }, i) => {
    const node = scene.nodes[firstFigure + i];
    if (until !== undefined) return roams ? overlap(boundsOf([node], scene), window) : EMPTY;
    return overlap(boundsOf([atRest(node)], scene), inSight);
  });
  return boxes.reduce(join, paint);
}
