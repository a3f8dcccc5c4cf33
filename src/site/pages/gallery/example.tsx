import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { fixedGames } from '../../../board/fixed-games.ts';
import { drawGame } from '../../../board/picture/draw-game.ts';
import { duration } from '../../../drawing/frame.ts';
import { INSTANT } from '../../../drawing/scene.ts';
import type { Player } from '../../../player/player.ts';
import { drawExport } from '../../../run/js/default-export.ts';
import { WALKING_SPEED } from '../../../turtle/draw.ts';
import { fileNameOf } from '../../code-files/code-file.ts';
import { filesOfExample } from '../../code-files/example-files.ts';
import { EXAMPLES, THEME_NAMES, themeNamed } from '../../code-files/examples.ts';
import { linkTo } from '../../ui/address.ts';
import { Button } from '../../ui/controls.tsx';
import { CopyButton } from '../../ui/copy.tsx';
import { PlayerControls, RATES } from '../../ui/player/controls.tsx';
import { Stage } from '../../ui/player/stage.tsx';
import { Source } from '../../ui/source.tsx';

interface Entry {
  name: string;
  /** The comment on the file's first line. */
  caption: string;
  exported: unknown;
  /** Its own file, and then those that it imports. */
  files: { file: string; code: string }[];
}

function entryOf([name, exported]: [string, unknown]): Entry {
  const files = filesOfExample(name).map((each) => ({ file: fileNameOf(each), code: each.code }));
  return { name, exported, files, caption: /^\/\/\s*(.*)/.exec(files[0].code)?.[1] ?? '' };
}

/** The shortest program comes first, as the easiest to learn from. */
export const ENTRIES = [...EXAMPLES].map(entryOf).sort((a, b) => a.files[0].code.length - b.files[0].code.length);

/** A long drawing is played fast enough to take about this long. */
const PATIENCE_SECONDS = 25;

/** An example's picture beside its source. Neither is made until the reader scrolls near. */
export function Example({ entry }: { entry: Entry }) {
  const card = useRef<HTMLElement>(null);
  const [isNear, setNear] = useState(false);
  const [{ file, code }, setFile] = useState(entry.files[0]);
  useEffect(() => {
    const watcher = new IntersectionObserver((seen) => seen.some((one) => one.isIntersecting) && setNear(true), {
      rootMargin: '400px',
    });
    watcher.observe(card.current as HTMLElement);
    return () => watcher.disconnect();
  }, []);

  return (
    <article class="example" ref={card} aria-labelledby={`example-${entry.name}`}>
      <header>
        <h3 id={`example-${entry.name}`}>{entry.name.replaceAll('-', ' ')}</h3>
        <p>{entry.caption.split('`').map((part, index) => (index % 2 ? <code key={part}>{part}</code> : part))}</p>
      </header>
      <div class="spread frame">
        <div class="figure">{isNear && <Figure entry={entry} />}</div>
        <div class="listing">
          <div class="files">
            {entry.files.map((each) => (
              <Button key={each.file} aria-pressed={each.file === file} onClick={() => setFile(each)}>
                {each.file}
              </Button>
            ))}
            <CopyButton label="Copy" text={() => code} done={`${file} copied.`} />
          </div>
          {isNear && <Source key={file} file={`${entry.name}: ${file}`} code={code} />}
        </div>
      </div>
    </article>
  );
}

function Figure({ entry: { name, exported } }: { entry: Entry }) {
  const isTheme = THEME_NAMES.includes(name);
  const [player, setPlayer] = useState<Player>();
  const [isWatched, setWatched] = useState(false);
  const figure = useRef<HTMLDivElement>(null);
  const showsGame = isTheme && isWatched;
  const drawing = useMemo(
    () => (showsGame ? drawGame(fixedGames.win, { theme: themeNamed(name) }) : drawExport(exported, WALKING_SPEED)),
    [name, exported, showsGame],
  );
  const canMove = isTheme || duration(drawing) > INSTANT;

  useEffect(() => {
    if (!isWatched || !player) return;
    player.rate = RATES.find((rate) => rate >= Math.max(1, duration(drawing) / PATIENCE_SECONDS)) ?? Math.max(...RATES);
    player.play();
    // The button that had the focus has given way to the controls.
    figure.current?.querySelector<HTMLElement>('.play')?.focus({ preventScroll: true });
  }, [isWatched]);
  useEffect(() => player?.on('click', () => setWatched(canMove)), [player]);

  return (
    <>
      <Stage drawing={drawing} onPlayer={setPlayer} />
      <div class="under" ref={figure}>
        {isWatched && <PlayerControls player={player} drawing={drawing} stepName={isTheme ? 'Move' : 'Step'} />}
        {!isWatched && canMove && (
          <Button icon="play" onClick={() => setWatched(true)}>
            {isTheme ? 'Watch a game' : 'Watch it draw'}
          </Button>
        )}
        <a href={linkTo('/studio', { example: name })}>Open in Studio</a>
        {isTheme && <a href={linkTo('/replay', { theme: name })}>Play with this theme</a>}
      </div>
    </>
  );
}
