import { fullLinkTo, linkTo, type Query } from '../../address.ts';
import { type CodeFile, fileNameOf } from '../../code-files/code-file.ts';
import { fitsInLink, packFiles } from '../../code-link.ts';
import { choiceIn } from '../../link-reader.ts';
import { type Desk, shownFile } from './files/desk.ts';

export const VIEWS = { token: 'Token', all: 'All four', backdrop: 'Backdrop', game: 'Game' };

/** Which of a token's programs is shown. */
export const PARTS = { drawing: 'draw', land: 'land', win: 'win' };

/** How the file is looked at. */
export interface Look {
  view: keyof typeof VIEWS;
  /** From 0. */
  token: number;
  part: keyof typeof PARTS;
  seed: string;
  hasGrid: boolean;
}

const USUAL_SEED = '42';

export function lookOf(query: URLSearchParams): Look {
  const token = Number(query.get('token'));
  return {
    view: choiceIn(query, 'view', VIEWS) ?? 'token',
    token: Number.isInteger(token) && token > 0 ? token - 1 : 0,
    part: choiceIn(query, 'part', PARTS) ?? 'drawing',
    seed: query.get('seed') ?? USUAL_SEED,
    hasGrid: query.get('grid') !== 'false',
  };
}

/** What is as usual is left out. */
function queryOfLook({ view, token, part, seed, hasGrid }: Look): Query {
  return {
    view: view === 'token' ? undefined : view,
    token: token === 0 ? undefined : token + 1,
    part: part === 'drawing' ? undefined : part,
    seed: seed === USUAL_SEED ? undefined : seed,
    grid: hasGrid ? undefined : false,
  };
}

/** Several files carry their names with them. */
function queryOfCode(files: readonly CodeFile[]): Query {
  return {
    name: files.length === 1 ? files[0].name : undefined,
    code: fitsInLink(files) ? packFiles(files) : undefined,
  };
}

/** The page's own address. Only code that came in a link stays in it. */
export function queryOf(desk: Desk, look: Look): Query {
  const { files, unsaved } = desk;
  const shown = shownFile(desk);
  return {
    ...queryOfLook(look),
    file: shown === files[0] ? undefined : fileNameOf(shown),
    ...(unsaved === 'link'
      ? { edited: desk.isEdited || undefined, ...queryOfCode(files) }
      : (unsaved ?? { draft: files[0].id })),
  };
}

/** `needed` is the file that is drawn, then those that it imports. */
export function shareLink(needed: readonly CodeFile[], look: Look): string {
  return fullLinkTo('/studio', { ...queryOfLook(look), ...queryOfCode(needed) });
}

export function replayLink({ files, unsaved }: Desk, needed: readonly CodeFile[], { seed }: Look): string {
  return linkTo('/replay', unsaved ? { seed, code: queryOfCode(needed).code } : { seed, draft: files[0].id });
}
