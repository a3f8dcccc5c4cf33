import { fullLinkTo, linkTo, type Query } from '../../address.ts';
import { MOST_CODE_BYTES, packCode } from '../../code-link.ts';
import { choiceIn } from '../../link-reader.ts';
import type { Opening } from './files/opening.ts';

export const VIEWS = { token: 'Token', all: 'All four', game: 'Game' };

/** How the file is looked at. */
export interface Look {
  view: keyof typeof VIEWS;
  /** From 0. */
  token: number;
  seed: string;
  hasGrid: boolean;
}

const USUAL_SEED = '42';

export function lookOf(query: URLSearchParams): Look {
  const token = Number(query.get('token'));
  return {
    view: choiceIn(query, 'view', VIEWS) ?? 'token',
    token: Number.isInteger(token) && token > 0 ? token - 1 : 0,
    seed: query.get('seed') ?? USUAL_SEED,
    hasGrid: query.get('grid') !== 'false',
  };
}

/** What is as usual is left out. */
function queryOfLook({ view, token, seed, hasGrid }: Look): Query {
  return {
    view: view === 'token' ? undefined : view,
    token: token === 0 ? undefined : token + 1,
    seed: seed === USUAL_SEED ? undefined : seed,
    grid: hasGrid ? undefined : false,
  };
}

export function fitsInLink(code: string): boolean {
  return new TextEncoder().encode(code).length <= MOST_CODE_BYTES;
}

function packed({ code }: Opening): string | undefined {
  return fitsInLink(code) ? packCode(code) : undefined;
}

/** The page's own address. Only code that came in a link stays in it. */
export function queryOf(file: Opening, look: Look): Query {
  const { name, draft, starter, isShared } = file;
  return { ...queryOfLook(look), ...(isShared ? { name, code: packed(file) } : { draft: draft?.id, starter }) };
}

export function shareLink(file: Opening, look: Look): string {
  return fullLinkTo('/studio', queryOf({ ...file, isShared: true }, look));
}

export function replayLink(file: Opening, { seed }: Look): string {
  return linkTo('/replay', file.draft ? { seed, draft: file.draft.id } : { seed, code: packed(file) });
}
