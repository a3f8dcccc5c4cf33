import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Answers } from '../../../editor/answers.tsx';
import { Editor } from '../../../editor/editor.tsx';
import { errorsOf, type Finding } from '../../../editor/findings.ts';
import { Report } from '../../../editor/report.tsx';
import { seedIn } from '../../../text/typed.ts';
import { CODE_ENDING, isPython } from '../../code-files/code-file.ts';
import { toRun } from '../../code-files/gather.ts';
import { isInOtherLanguage } from '../../code-files/main-file.ts';
import { useDrafts } from '../../storage/drafts.ts';
import type { Draft } from '../../storage/drafts-collection.ts';
import type { Page } from '../../ui/address.ts';
import { writeAddress } from '../../ui/address.ts';
import { FileBar } from './files/file-bar.tsx';
import { FileTabs } from './files/file-tabs.tsx';
import { type Opening, openAddress } from './files/opening.ts';
import { useFiles } from './files/use-files.ts';
import { poolOf } from './files/workspace.ts';
import { FileNumbers, nameOfLine } from './lines.ts';
import { parseViewState, queryOf, replayLink, shareLink } from './link.ts';
import { Placeholder } from './placeholder.tsx';
import { filesThatDrew, useRun, useSandbox } from './use-run.ts';
import type { ViewState } from './views/picture.ts';
import { changedToken, UNTITLED } from './views/picture.ts';
import { Preview } from './views/preview.tsx';
import '../../../editor/editor.css';
import '../../../editor/report.css';
import './studio.css';
import './files/files.css';
import './views/views.css';

const StudioPage: Page = ({ query }) => {
  const [opening, setOpening] = useState<Opening>();
  useLayoutEffect(() => void openAddress(query).then(setOpening), []);
  const drafts = useDrafts();
  return opening && drafts ? <Studio opening={opening} drafts={drafts} query={query} /> : null;
};

export default StudioPage;

function Studio({ opening, drafts, query }: { opening: Opening; drafts: Draft[]; query: URLSearchParams }) {
  const files = useFiles(opening, drafts);
  const { workspace, file, gathered } = files;
  const needed = gathered.map((each) => each.file);
  const numbers = useMemo(() => new FileNumbers(), [workspace.key]);
  // Code is saved before it runs, in case it brings the tab down.
  const mayRun = !workspace.isWaiting && workspace.saving === 0;
  const runnable = mayRun ? toRun(gathered, (each) => numbers.of(each, needed[0])) : undefined;
  const [viewState, setViewState] = useState(() => parseViewState(query));
  const inPython = isPython(needed[0]);
  const loading = useSandbox(inPython);
  const seed = inPython ? seedIn(viewState.seed) : undefined;
  const {
    result,
    ran = [],
    picture,
    isSlow,
    dialog,
  } = useRun(`${workspace.key} ${inPython}`, runnable, loading.sandbox, seed);
  const [activeLine, setActiveLine] = useState<number>();
  const [reveal, setReveal] = useState<{ line: number }>();
  const hasFailed = result?.kind === 'failed';
  const isMisnamed = useMemo(() => hasFailed && isInOtherLanguage(needed[0]), [hasFailed, needed[0]]);
  const showsPython = useMemo(() => isPython(file) !== isInOtherLanguage(file), [file]);
  const errors = useMemo(() => (result && !isMisnamed ? errorsOf(result) : []), [result, isMisnamed]);
  const pool = poolOf(workspace, drafts);
  const find = (line: number | undefined) => numbers.find(line, pool);
  const lineInEditor = (line: number | undefined) => (find(line)?.file === file ? find(line)?.line : undefined);
  const nameLine = (line: number | undefined) => nameOfLine(find(line), needed.length === 1 ? file : undefined);
  const marked = useMemo(
    () => errors.map((error) => ({ ...error, line: lineInEditor(error.line) ?? 0 })).find(({ line }) => line > 0),
    [errors, file.id],
  );
  const changeViewState = (changes: Partial<ViewState>) => setViewState((last) => ({ ...last, ...changes }));

  const addressed = useRef(workspace.key);
  useLayoutEffect(() => {
    const isAnother = addressed.current !== workspace.key;
    addressed.current = workspace.key;
    writeAddress('/studio', queryOf(workspace, viewState), isAnother ? 'push' : 'replace');
    if (isAnother) changeViewState({ view: 'token', token: 0, part: 'drawing' });
  }, [viewState, workspace]);

  const lastPicture = useRef(picture);
  useEffect(() => {
    const token = changedToken(lastPicture.current, picture);
    lastPicture.current = picture;
    if (token !== undefined) changeViewState({ token });
  }, [picture]);

  function goTo({ line, token }: Pick<Finding, 'line' | 'token'>) {
    const found = find(line);
    if (found) {
      files.show(found.file);
      setReveal({ line: found.line });
    }
    if (token !== undefined) changeViewState({ view: 'token', token });
  }

  return (
    <div class="studio">
      <h1 class="unseen">Studio: draw with a turtle</h1>
      <FileBar
        files={files}
        themeTitle={picture?.kind === 'theme' && picture.title !== UNTITLED ? picture.title : undefined}
        shareLink={() => shareLink(needed, viewState)}
      />
      <section class="easel" aria-label="Picture">
        {dialog && <Answers {...dialog} />}
        {picture && !isMisnamed ? (
          <Preview
            name={needed[0].name.replace(CODE_ENDING, '')}
            isSeeded={inPython}
            picture={picture}
            viewState={viewState}
            replayLink={() => replayLink(workspace, needed, viewState)}
            lineNow={(line, scene) => numbers.follow(line, filesThatDrew(scene), pool)}
            nameLine={nameLine}
            onViewState={changeViewState}
            onActiveLine={setActiveLine}
            onPickLine={(line) => goTo({ line })}
          />
        ) : (
          <Placeholder files={files} result={result} isMisnamed={isMisnamed} loading={loading} />
        )}
      </section>
      <div class="desk card">
        <FileTabs
          files={files}
          broken={errors.map(({ line }) => find(line)?.file.id)}
          running={find(activeLine)?.file.id}
        />
        <div class="code">
          <Editor
            docKey={workspace.editorKey}
            value={file.code}
            isPython={showsPython}
            onChange={(code) => files.change({ code })}
            error={marked}
            activeLine={lineInEditor(activeLine)}
            reveal={reveal}
          />
        </div>
        <Report
          key={workspace.key}
          result={isMisnamed ? undefined : result}
          status={isSlow && <p class="hint">Still running…</p>}
          errors={errors}
          files={ran}
          nameLine={nameLine}
          onGo={goTo}
        />
      </div>
    </div>
  );
}
