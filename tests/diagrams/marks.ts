import { boundsOf } from '../../src/drawing/bounds.ts';
import { boxOfPoints, transformBox } from '../../src/drawing/box.ts';
import { IDENTITY, multiply, placement } from '../../src/drawing/matrix.ts';
import { nodesAt } from '../../src/drawing/moment.ts';
import { viewOf } from '../../src/drawing/parts.ts';
import { SPAN } from '../../src/drawing/path.ts';

/** All that a drawing shows at a time, as text, frames (boxes and discs) and pieces of line, each with its box. */
export function marksOf(drawing, time = Infinity) {
  const marksIn = (node, matrix, opacity) => {
    if (node.kind === 'group') {
      const { x, y, heading, scale, scaleX } = node.pose;
      const inner = multiply(multiply(matrix, node.matrix), placement(x, y, heading, scale * scaleX, scale));
      return node.children.flatMap((child) => marksIn(child, inner, opacity * node.pose.opacity));
    }
    const mark = (kind, box) => ({ ...node, kind, node, opacity, box: transformBox(box, matrix) });
    const corners = node.kind === 'stroke' ? cornersAlong(node.path) : [];
    const isOpen = corners.length > 0 && corners[0].some((start, i) => Math.abs(start - corners.at(-1)[i]) > 0.01);
    if (isOpen) return corners.slice(1).map((end, i) => mark('line', boxOfPoints([corners[i], end])));
    return [mark(node.kind === 'text' ? 'text' : 'frame', boundsOf([node], drawing))];
  };
  return nodesAt(drawing.nodes, time).flatMap((node) => marksIn(node, IDENTITY, 1));
}

function cornersAlong(path) {
  const corners = [];
  for (let i = 0; i < path.length; i += SPAN[path[i]]) corners.push(path.slice(i, i + SPAN[path[i]]).slice(-2));
  return corners;
}

export const textsOf = (drawing, time = Infinity) => marksOf(drawing, time).filter(({ kind }) => kind === 'text');

const SLACK = 0.01;
const meet = (a, b) => Math.min(a.right - b.left, b.right - a.left, a.top - b.bottom, b.top - a.bottom) > SLACK;
const within = (a, b) => Math.min(a.left - b.left, b.right - a.right, a.bottom - b.bottom, b.top - a.top) > 0;

/** A frame may hold its own numeral, and a disc its own middle. Nothing else may meet, or leave the picture. */
export function faultsOf(drawing, time = Infinity, mayMeet = (_under, _over) => false) {
  const marks = marksOf(drawing, time);
  const name = ({ kind, text }) => text ?? kind;
  const view = viewOf(drawing);
  const faults = marks.filter(({ box }) => !within(box, view)).map((mark) => `${name(mark)} is cut off`);
  for (const [i, under] of marks.entries()) {
    for (const over of marks.slice(i + 1)) {
      if (under.node === over.node || !meet(under.box, over.box) || mayMeet(under, over)) continue;
      const mayBeHeld = over.kind !== 'frame' || over.node.kind === 'dot';
      if (under.kind === 'frame' && mayBeHeld && within(over.box, under.box)) continue;
      faults.push(`${name(over)} overlaps ${name(under)}`);
    }
  }
  return faults;
}
