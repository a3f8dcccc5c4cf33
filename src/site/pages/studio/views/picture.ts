import { ACTS } from '../../../../board/theme.ts';
import type { Scene } from '../../../../drawing/scene.ts';
import type { RunResult } from '../../../../run/job.ts';

export interface TokenPicture {
  name: string;
  /** Its last good drawing, if it has had one. */
  drawing?: Scene;
  land?: Scene;
  win?: Scene;
  isBroken: boolean;
}

/** What is on show: the newest of each thing that could be drawn. */
export type Picture =
  { kind: 'program'; drawing: Scene } | { kind: 'theme'; title: string; tokens: TokenPicture[]; backdrop?: Scene };

export const UNTITLED = 'Untitled';

/** Larger drawings take too long to compare, or to search as the pointer moves. */
export const QUICK_SEGMENTS = 20_000;

export function pictureAfter(last: Picture | undefined, result: RunResult): Picture | undefined {
  if (result.kind === 'failed') return last;
  if (result.kind !== 'theme') return { kind: 'program', drawing: result.drawing };
  const before = last?.kind === 'theme' ? last.tokens : [];
  const tokens = result.tokens.map(({ name, drawing, land, win, error }, i) => ({
    name: name.trim() || `Token ${i + 1}`,
    drawing: drawing ?? before[i]?.drawing,
    land: land ?? (error && before[i]?.land),
    win: win ?? (error && before[i]?.win),
    isBroken: error !== undefined,
  }));
  const backdrop = result.backdrop ?? (result.error && last?.kind === 'theme' ? last.backdrop : undefined);
  return { kind: 'theme', title: result.title.trim() || UNTITLED, tokens, backdrop };
}

export function scenesOf(result: RunResult): Scene[] {
  if (result.kind === 'failed') return [];
  if (result.kind !== 'theme') return [result.drawing];
  const inTokens = result.tokens.flatMap(({ drawing, land, win }) => [drawing, land, win]);
  return [...inTokens, result.backdrop].flatMap((scene) => scene ?? []);
}

/** The token that is being worked on: the only one that looks different now. */
export function changedToken(before?: Picture, after?: Picture): number | undefined {
  if (before === after || before?.kind !== 'theme' || after?.kind !== 'theme') return undefined;
  const changed = after.tokens.flatMap((token, i) =>
    (['drawing', ...ACTS] as const).every((part) => shapesOf(token[part]) === shapesOf(before.tokens[i]?.[part]))
      ? []
      : [i],
  );
  return changed.length === 1 ? changed[0] : undefined;
}

function shapesOf(scene?: Scene): string | number | undefined {
  if (!scene || scene.segments > QUICK_SEGMENTS) return scene?.segments;
  // A new line of code moves the line numbers of all the tokens below it.
  return JSON.stringify(scene.nodes, (key, value) => (key === 'line' || key === 'lines' ? undefined : value));
}

export const VIEWS = { token: 'Token', all: 'All four', backdrop: 'Backdrop', game: 'Game' };

/** Which of a token's programs is shown. */
export const PARTS = { drawing: 'draw', land: 'land', win: 'win' };

/** How the file is looked at. */
export interface ViewState {
  view: keyof typeof VIEWS;
  /** From 0. */
  token: number;
  part: keyof typeof PARTS;
  seed: string;
  hasGrid: boolean;
}
