import type { Puzzle, Range } from '../../../numbers/puzzle.ts';
import { LAYOUT_NAMES } from '../../puzzle/settings.ts';
import type { WalkPlace } from '../../puzzle/walkthrough.tsx';
import type { Query } from '../../ui/address.ts';
import { choiceIn } from '../../ui/link-reader.ts';

export const VIEWS = {
  puzzle: 'Puzzle',
  answers: 'Answers',
  validate: 'Validate',
  walkthrough: 'Walkthrough',
  explore: 'Explore',
};
export type View = keyof typeof VIEWS;

export interface ExplorePlace {
  /** The one chosen on the map. The round keeps its own. */
  target?: number;
  /** The tiles' places on the rack, from 0. */
  leftOut: number[];
  /** Missing while the map is on show. */
  walk?: WalkPlace;
}

/** How far the talk about a puzzle has got. Each view keeps its part while another is on show. */
export interface Place {
  /** Missing until the round is over. */
  view?: View;
  walk: WalkPlace;
  explore: ExplorePlace;
}

export const START: Place = { walk: {}, explore: { leftOut: [] } };

/** Countdown's 101 to 999, or the thousand that holds a target outside them. */
export function rangeAround(target: number): Range {
  if (target >= 101 && target <= 999) return { min: 101, max: 999 };
  const start = target - (target % 1000);
  return { min: Math.max(1, start), max: start + 999 };
}

/** A place as the keys of a link, which count from 1 as the page does. */
export function formatPlace({ view, walk, explore }: Place): Query {
  return {
    view,
    ...formatWalk(walk, ''),
    'explore-target': explore.target,
    'explore-without': explore.leftOut.map((index) => index + 1).join(' ') || undefined,
    ...formatWalk(explore.walk ? { index: 0, ...explore.walk } : {}, 'explore-'),
  };
}

export const PLACE_KEYS = Object.keys(formatPlace(START));

/** These keys only pick a view, so one that makes no sense is passed over. */
export function parsePlace(query: URLSearchParams, { tiles, target }: Puzzle): Place {
  const { min, max } = rangeAround(target);
  const without = (query.get('explore-without') ?? '').split(' ');
  const leftOut = [...new Set(without.flatMap((text) => indexIn(text, tiles.length) ?? []))];
  const walk = parseWalk(query, 'explore-');
  return {
    view: choiceIn(query, 'view', VIEWS),
    walk: parseWalk(query, ''),
    explore: {
      target: wholeIn(query.get('explore-target'), min, max),
      leftOut: leftOut.length < tiles.length ? leftOut : [],
      walk: walk.index === undefined ? undefined : walk,
    },
  };
}

function formatWalk({ index, step, layout, order }: WalkPlace, prefix: string): Query {
  return {
    [`${prefix}solution`]: index === undefined ? undefined : index + 1,
    [`${prefix}step`]: step,
    [`${prefix}layout`]: layout,
    [`${prefix}order`]: order === undefined ? undefined : order + 1,
  };
}

function parseWalk(query: URLSearchParams, prefix: string): WalkPlace {
  return {
    index: indexIn(query.get(`${prefix}solution`)),
    step: wholeIn(query.get(`${prefix}step`), 0),
    layout: choiceIn(query, `${prefix}layout`, LAYOUT_NAMES),
    order: indexIn(query.get(`${prefix}order`)),
  };
}

function wholeIn(text: string | null, min: number, max = Infinity): number | undefined {
  const value = text ? Number(text) : Number.NaN;
  return Number.isSafeInteger(value) && value >= min && value <= max ? value : undefined;
}

function indexIn(text: string | null, count?: number): number | undefined {
  const number = wholeIn(text, 1, count);
  return number && number - 1;
}
