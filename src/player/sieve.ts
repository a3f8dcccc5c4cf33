import { getOrCompute } from '../drawing/get-or-compute.ts';
import { type Node, tracksOf } from '../drawing/scene.ts';
import type { OpenFill } from '../turtle/fill.ts';
import type { Recorder } from '../turtle/recorder.ts';

/** Picks out of a growing recording what is still to be seen. It does not look twice at what has gone. */
export class Sieve {
  readonly #recorder: Recorder;
  /** For each list of nodes: how many have been looked at, and which of those were kept. */
  #lists = new WeakMap<Node[], { seen: number; kept: Node[] }>();
  #nodes: Node[] = [];
  #rewrites?: number;
  #openFills: OpenFill[] = [];
  /** What it gave last is right from this time on. */
  from = 0;

  constructor(recorder: Recorder) {
    this.#recorder = recorder;
  }

  /** Starts afresh the next time. */
  reset(): void {
    [this.#lists, this.#rewrites] = [new WeakMap(), undefined];
  }

  /** The nodes to be seen from a time on. If they are the last ones with more on top, `added` is that. */
  sift(time: number): { nodes: Node[]; added?: Node[] } {
    const recorder = this.#recorder;
    // A fill that has ended since has gone in among the nodes that were looked at.
    if (time < this.from || this.#openFills.some((fill) => !recorder.openFills.has(fill))) this.reset();
    const isOnlyLonger = this.#rewrites === recorder.rewrites;
    [this.#rewrites, this.#openFills] = [recorder.rewrites, [...recorder.openFills]];
    // A player keeps what it has painted, so a stroke that it has seen must not grow.
    recorder.lastShown = recorder.nodes.at(-1);
    const open = recorder.openLists();

    const leftOf = (node: Node): Node | undefined => {
      if (node.until !== undefined && node.until <= time) return undefined;
      if (node.kind !== 'group') return node;
      const children = siftList(node.children);
      if (children.length === 0 && !open.has(node.children)) return undefined;
      const tracks = tracksOf(node).map(([key, tweens]) => [key, tweens.slice(countOver(tweens, time))]);
      return { ...node, children, ...(node.tracks && { tracks: Object.fromEntries(tracks) }) };
    };
    const siftList = (nodes: Node[], isOnlyNew = false): Node[] => {
      const list = getOrCompute(this.#lists, nodes, () => ({ seen: 0, kept: [] }));
      const found: Node[] = [];
      for (const node of (isOnlyNew ? [] : list.kept.splice(0)).concat(nodes.slice(list.seen))) {
        const left = leftOf(node);
        if (!left) continue;
        list.kept.push(node);
        found.push(left);
      }
      list.seen = nodes.length;
      return found;
    };

    const found = siftList(recorder.nodes, isOnlyLonger);
    if (isOnlyLonger) for (const node of found) this.#nodes.push(node);
    else [this.#nodes, this.from] = [found, time];
    return { nodes: this.#nodes, added: isOnlyLonger ? found : undefined };
  }
}

/** How many tweens or legs, in order, no longer count at a time, because a later one has begun. */
export function countOver(spans: readonly { start: number }[], time: number): number {
  return Math.max(
    0,
    spans.findLastIndex(({ start }) => start <= time),
  );
}
