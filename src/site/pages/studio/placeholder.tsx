import { useMemo } from 'preact/hooks';
import { isForImport } from '../../../editor/findings.ts';
import { hasDefaultExport } from '../../../run/files/imports.ts';
import type { RunResult } from '../../../run/job.ts';
import { CODE_ENDING, fileNameOf, freeName, isPython } from '../../code-files/code-file.ts';
import { gather } from '../../code-files/gather.ts';
import { Button } from '../../ui/controls.tsx';
import { openDraft } from './files/opening.ts';
import type { Files } from './files/use-files.ts';
import type { Workspace } from './files/workspace.ts';
import type { Loading } from './use-run.ts';

const MOST_IMPORTERS = 4;

/** Says why there is no picture. */
export function Placeholder({
  files,
  result,
  isMisnamed,
  loading,
}: {
  files: Files;
  result: RunResult | undefined;
  /** The run failed because the code is not in the language that its name gives. */
  isMisnamed: boolean;
  loading: Loading;
}) {
  return (
    <div class="frame">
      {files.workspace.isWaiting ? (
        <Waiting workspace={files.workspace} onRun={files.allow} />
      ) : isMisnamed ? (
        <OtherLanguage files={files} />
      ) : !loading.sandbox ? (
        <LoadingPython {...loading} />
      ) : result && isForImport(result) ? (
        <ForImport files={files} />
      ) : (
        <p class="placard">
          {!result?.error
            ? 'Drawing…'
            : result.error.question === undefined
              ? 'Fix the error below the code, and the picture will appear.'
              : 'Answer the question, and the program will go on.'}
        </p>
      )}
    </div>
  );
}

function Waiting({ workspace, onRun }: { workspace: Workspace; onRun(): void }) {
  const count = workspace.files.length;
  return (
    <div class="placard">
      <h2>This code came in a link</h2>
      <p>
        Read {count > 1 ? `its ${count} files` : 'it'}, then run it. It can only draw, and your own drafts stay as they
        are.
      </p>
      <Button icon="play" class="primary" onClick={onRun}>
        Run
      </Button>
      {workspace.isEdited && <p class="hint">Until you run it, your changes are kept only in the address.</p>}
    </div>
  );
}

function OtherLanguage({ files: { workspace, drafts, show, change } }: { files: Files }) {
  const [file] = workspace.files;
  const [language, ending] = isPython(file) ? ['JavaScript', ''] : ['Python', '.py'];
  const others = drafts.filter(({ id }) => id !== file.id);
  const name = freeName(file.name.replace(CODE_ENDING, '') + ending, others);
  function rename() {
    show(file);
    change({ name });
    // This button is about to go. On a touch screen, the editor's keyboard would cover the picture.
    const next = matchMedia('(pointer: coarse)').matches ? 'main' : '.cm-content';
    document.querySelector<HTMLElement>(next)?.focus({ preventScroll: true });
  }
  return (
    <div class="placard">
      <h2 aria-live="polite">This code is {language}</h2>
      <p>A draft's name gives its language, so this one will be called "{name}".</p>
      <Button icon="play" class="primary" onClick={rename}>
        Run as {language}
      </Button>
    </div>
  );
}

function LoadingPython({ share = 0, fault, retry }: Loading) {
  return (
    <div class="placard">
      <h2 aria-live="polite">{fault ? 'Python is not here' : share < 1 ? 'Fetching Python…' : 'Starting Python…'}</h2>
      {fault ? (
        <>
          <p role="alert">{fault}</p>
          <Button class="primary" onClick={retry}>
            Try again
          </Button>
        </>
      ) : (
        <>
          {share < 1 ? (
            <progress aria-label="Fetching Python" value={share} />
          ) : (
            <progress key="start" aria-label="Starting Python" />
          )}
          <p class="hint">It is 13 MB, and runs in your browser. You can edit the code meanwhile.</p>
        </>
      )}
    </div>
  );
}

/** A file of shapes is seen in the picture of a draft that imports it. */
function ForImport({ files: { workspace, drafts, open } }: { files: Files }) {
  const [shapes] = workspace.files;
  const importers = useMemo(
    () =>
      drafts.filter(
        (draft) => hasDefaultExport(draft) && gather(draft, drafts, 'drafts').some(({ file }) => file.id === shapes.id),
      ),
    [drafts, shapes.id],
  );
  return (
    <div class="placard for-import">
      <h2>A file for others to import</h2>
      <p>
        Another draft can use what it exports: <code>{`import { … } from './${fileNameOf(shapes)}';`}</code>
      </p>
      {importers.slice(0, MOST_IMPORTERS).map((draft) => (
        <Button key={draft.id} onClick={() => open({ ...openDraft(draft), shownName: shapes.name })}>
          See it in {draft.name}
        </Button>
      ))}
      <p class="hint">
        To give it a picture of its own, add <code>{'export default (t) => { … }'}</code>
      </p>
    </div>
  );
}
