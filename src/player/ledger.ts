import { getOrCompute } from '../drawing/get-or-compute.ts';
import { everyNode, type Leg, type Node, tracksOf } from '../drawing/scene.ts';
import type { Recorder } from '../turtle/recorder.ts';
import { countOver } from './sieve.ts';

/** So many segments that are gone are always kept, and so many legs and rests. */
const KEPT = 200_000;

/** Forgetting goes through the whole recording, so it waits until there are this many to forget. */
const BATCH = 50_000;

/** By this time, a count had come so far. */
interface Checkpoint {
  time: number;
  count: number;
}

/** Counts what a live recording holds only for seeking back, and forgets the oldest of it. */
export class Ledger {
  readonly #recorder: Recorder;
  readonly #rests: Leg[][];
  /** The segments that were spent on each node that has not been taken away. */
  readonly #costs = new Map<Node, number>();
  /** How many of the recorder's segments are in `costs`, or have expired. */
  #charged = 0;
  /** Each count starts at the oldest that is not yet forgotten. */
  #expired = 0;
  readonly #checkpoints: Record<'segments' | 'legs', Checkpoint[]> = { segments: [], legs: [] };

  constructor(recorder: Recorder, rests: Leg[][]) {
    this.#recorder = recorder;
    this.#rests = rests;
  }

  /** What has just been spent went on this node. */
  charge(node: Node): void {
    this.#costs.set(node, (this.#costs.get(node) ?? 0) + this.#takeUncharged());
  }

  /** These nodes will be gone. So will what has just been spent on no node: a marker, or an animation. */
  expire(nodes: readonly Node[] = []): void {
    this.#expired += this.#takeUncharged();
    for (const node of everyNode(nodes)) {
      this.#expired += this.#costs.get(node) ?? 0;
      this.#costs.delete(node);
    }
  }

  /** Forgets nothing that is seen from the time `played` on. Says whether it changed the nodes. */
  forgetOldest(played: number): boolean {
    const recorder = this.#recorder;
    const trails = recorder.tracks.map(({ legs }) => legs);
    const walked = this.#takeDue(this.#checkpoints.legs, lengthOf(trails) + lengthOf(this.#rests), played);
    if (walked) {
      for (const legs of [...trails, ...this.#rests]) legs.splice(0, countOver(legs, walked.time));
      recorder.legs = lengthOf(trails);
    }
    const gone = this.#takeDue(this.#checkpoints.segments, this.#expired, played);
    if (gone) this.#forget(gone);
    return gone !== undefined;
  }

  #takeUncharged(): number {
    const uncharged = this.#recorder.segments - this.#charged;
    this.#charged += uncharged;
    return uncharged;
  }

  /** Notes how far a count has come, and gives the latest checkpoint that it may be cut back to. */
  #takeDue(checkpoints: Checkpoint[], count: number, played: number): Checkpoint | undefined {
    const { duration } = this.#recorder.clock;
    if (count >= (checkpoints.at(-1)?.count ?? 0) + BATCH) checkpoints.push({ time: duration, count });
    const index = checkpoints.findLastIndex((point) => point.time <= played && count - point.count >= KEPT);
    const due = checkpoints.splice(0, index + 1).at(-1);
    for (const later of checkpoints) later.count -= due?.count ?? 0;
    return due;
  }

  /** The lists are changed in place, since turtles and groups hold them. */
  #forget({ time, count }: Checkpoint): void {
    const recorder = this.#recorder;
    const open = recorder.openLists();
    const symbols = new Map<number, number>();
    let freed = count;

    const stays = (node: Node): boolean => {
      if (node.until !== undefined && node.until <= time) return false;
      if (node.kind === 'placed') node.symbol = getOrCompute(symbols, node.symbol, () => symbols.size);
      if (node.kind !== 'group') return true;
      for (const [, tweens] of tracksOf(node)) tweens.splice(0, countOver(tweens, time));
      if (keepOnly(node.children, stays).length > 0 || open.has(node.children)) return true;
      // clear() takes away what a group holds, but not the group.
      freed += this.#costs.get(node) ?? 0;
      this.#costs.delete(node);
      return false;
    };
    keepOnly(recorder.nodes, stays);
    for (const { painted } of recorder.tracks) keepOnly(painted, (node) => this.#costs.has(node));
    recorder.keepSymbols([...symbols.keys()]);
    recorder.clock.forget(time);
    recorder.segments -= freed;
    this.#charged -= freed;
    this.#expired -= count;
  }
}

function lengthOf(lists: Leg[][]): number {
  return lists.reduce((sum, { length }) => sum + length, 0);
}

function keepOnly<Item>(items: Item[], stays: (item: Item) => boolean): Item[] {
  let length = 0;
  for (const item of items) if (stays(item)) items[length++] = item;
  items.length = length;
  return items;
}
