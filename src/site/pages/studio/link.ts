import { USUAL_SEED } from '../../../run/job.ts';
import { type CodeFile, fileNameOf } from '../../code-files/code-file.ts';
import { fitsInLink, packFiles } from '../../code-files/code-link.ts';
import { fullLinkTo, linkTo, type Query } from '../../ui/address.ts';
import { choiceIn } from '../../ui/link-reader.ts';
import { shownFile, type Workspace } from './files/workspace.ts';
import { PARTS, VIEWS, type ViewState } from './views/picture.ts';

export function parseViewState(query: URLSearchParams): ViewState {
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
function formatViewState({ view, token, part, seed, hasGrid }: ViewState): Query {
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
export function queryOf(workspace: Workspace, viewState: ViewState): Query {
  const { files, unsaved } = workspace;
  const shown = shownFile(workspace);
  return {
    ...formatViewState(viewState),
    file: shown === files[0] ? undefined : fileNameOf(shown),
    ...(unsaved === 'link'
      ? { edited: workspace.isEdited || undefined, ...queryOfCode(files) }
      : (unsaved ?? { draft: files[0].id })),
  };
}

/** `needed` is the file that is drawn, then those that it imports. */
export function shareLink(needed: readonly CodeFile[], viewState: ViewState): string {
  return fullLinkTo('/studio', { ...formatViewState(viewState), ...queryOfCode(needed) });
}

export function replayLink({ files, unsaved }: Workspace, needed: readonly CodeFile[], { seed }: ViewState): string {
  return linkTo('/replay', unsaved ? { seed, code: queryOfCode(needed).code } : { seed, draft: files[0].id });
}
