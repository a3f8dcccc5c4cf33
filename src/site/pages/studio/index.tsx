import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { writeAddress } from '../../address.ts';
import type { Page } from '../../page.ts';
import { Icon } from '../../ui/icon.tsx';
import { Editor } from './editor/editor.tsx';
import { FileBar } from './files/file-bar.tsx';
import { type Opening, openAddress } from './files/opening.ts';
import { useFile } from './files/use-file.ts';
import { errorsOf, type Finding } from './findings.ts';
import { type Look, lookOf, queryOf, replayLink, shareLink } from './link.ts';
import { changedToken } from './picture.ts';
import { Report } from './report.tsx';
import { useRun } from './use-run.ts';
import { Easel } from './views/easel.tsx';
import './studio.css';
import './files/files.css';
import './views/views.css';

const StudioPage: Page = ({ query }) => {
  const [opening, setOpening] = useState<Opening>();
  useLayoutEffect(() => void openAddress(query).then(setOpening), []);
  return opening ? <Studio opening={opening} query={query} /> : null;
};

export default StudioPage;

function Studio({ opening, query }: { opening: Opening; query: URLSearchParams }) {
  const files = useFile(opening);
  const { file } = files;
  const { result, picture } = useRun(file.key, file.runnable);
  const [look, setLook] = useState(() => lookOf(query));
  const [activeLine, setActiveLine] = useState<number>();
  const [reveal, setReveal] = useState<{ line: number }>();
  const errors = useMemo(() => (result ? errorsOf(result) : []), [result]);
  const marked = useMemo(() => errors.find((error): error is Finding & { line: number } => !!error.line), [errors]);
  const changeLook = (changes: Partial<Look>) => setLook((last) => ({ ...last, ...changes }));

  const addressed = useRef(file.key);
  useLayoutEffect(() => {
    const isAnother = addressed.current !== file.key;
    addressed.current = file.key;
    writeAddress('/studio', queryOf(file, look), isAnother ? 'push' : 'replace');
    if (isAnother) changeLook({ view: 'token', token: 0 });
  }, [look, file]);

  const lastPicture = useRef(picture);
  useEffect(() => {
    const token = changedToken(lastPicture.current, picture);
    lastPicture.current = picture;
    if (token !== undefined) changeLook({ token });
  }, [picture]);

  function goTo({ line, token }: Pick<Finding, 'line' | 'token'>) {
    if (line) setReveal({ line });
    if (token !== undefined) changeLook({ view: 'token', token });
  }

  return (
    <div class="studio">
      <h1 class="unseen">Studio: draw with a turtle</h1>
      <FileBar files={files} shareLink={() => shareLink(file, look)} />
      <section class="easel" aria-label="Picture">
        {picture ? (
          <Easel
            picture={picture}
            look={look}
            replayLink={() => replayLink(file, look)}
            onLook={changeLook}
            onActiveLine={setActiveLine}
            onPickLine={(line) => goTo({ line })}
          />
        ) : (
          <Placard isWaiting={files.isWaiting} isBroken={errors.length > 0} onRun={files.allow} />
        )}
      </section>
      <div class="desk card">
        <div class="code">
          <Editor
            docKey={file.key}
            value={file.code}
            onChange={(code) => files.change({ code })}
            error={marked}
            activeLine={activeLine}
            reveal={reveal}
          />
        </div>
        <Report key={file.key} result={result} errors={errors} code={file.code} onGo={goTo} />
      </div>
    </div>
  );
}

/** Says why there is no picture. */
function Placard({ isWaiting, isBroken, onRun }: { isWaiting: boolean; isBroken: boolean; onRun(): void }) {
  return (
    <div class="frame">
      {isWaiting ? (
        <div class="placard">
          <h2>This code came in a link</h2>
          <p>Read it, then run it. It can only draw, and your own drafts stay as they are.</p>
          <button type="button" class="primary" onClick={onRun}>
            <Icon name="play" />
            Run
          </button>
        </div>
      ) : (
        <p class="placard">{isBroken ? 'Fix the error below the code, and the picture will appear.' : 'Drawing…'}</p>
      )}
    </div>
  );
}
