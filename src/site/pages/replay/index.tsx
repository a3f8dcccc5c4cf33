import { useMemo } from 'preact/hooks';
import { formatMoves } from '../../../board/move-list.ts';
import { resolveGame } from '../../../board/rules.ts';
import { frameAt } from '../../../drawing/frame.ts';
import type { Page } from '../../ui/address.ts';
import { Alert, Check } from '../../ui/controls.tsx';
import { CopyButton, CopyLink } from '../../ui/copy.tsx';
import { PlayerControls } from '../../ui/player/controls.tsx';
import { Stage, timeOfStep } from '../../ui/player/stage.tsx';
import { usePalette } from '../../ui/preferences.ts';
import { pictureToSave, SaveGIF, SavePicture } from '../../ui/save-picture.tsx';
import { GameChooser } from './game-chooser.tsx';
import { Board, Hand } from './hand.tsx';
import { shareLink } from './link.ts';
import { LinkedCode } from './linked-code.tsx';
import { MoveList } from './move-list.tsx';
import { OwnMoves } from './own-moves.tsx';
import { listedGame, type Replay, shownGame } from './replay.ts';
import { ThemeField, ThemeSources } from './theme-field.tsx';
import { useTokenPictures } from './token-pictures.ts';
import { useOwnTheme } from './use-own-theme.ts';
import { useReplay } from './use-replay.ts';
import './replay.css';

const ReplayPage: Page = ({ query }) => {
  const { replay, theme, drawing, film, cue, turn, player, step, linkStep, played, faults, ...actions } =
    useReplay(query);
  const { setPlayer, setFaults, setTurn, start, change, drop, undo } = actions;
  const ownTheme = useOwnTheme(
    replay.own,
    (own) => change({ own }),
    (why) => setFaults((others) => ({ ...others, theme: why })),
  );
  const tokens = useTokenPictures(theme);
  const { moves, winningMove } = useMemo(() => shownGame(replay), [replay]);
  const palette = usePalette();
  const name = `game ${replay.game.seed ?? `of ${moves.length} moves`}`;

  function chooseTheme(changes: Partial<Replay>) {
    ownTheme.cancel();
    change(changes);
  }
  function jump(to: number) {
    player?.pause();
    player?.seek(timeOfStep(drawing, to));
  }
  // Each board of a game is worth keeping, so here a save during play does not skip to the end.
  const picture = () => (player?.playing ? frameAt(drawing, player.time) : pictureToSave(drawing, player));

  return (
    <div class="replay">
      <h1 class="unseen">Replay a game of Not Connect Four</h1>
      <LinkedCode own={replay.own} onRun={ownTheme.runLink} />
      <div class="table">
        <Board
          player={player}
          drawing={drawing}
          game={resolveGame(moves.slice(0, played))}
          token={tokens[turn.token - 1].src}
          onColumn={drop}
        >
          <Stage drawing={drawing} cue={cue} onPlayer={setPlayer} />
        </Board>
        <PlayerControls player={player} drawing={drawing} stepName="Move" hasPageKeys />
        <Hand tokens={tokens} turn={turn} onTurn={setTurn} onColumn={drop} onUndo={undo} />
      </div>
      <div class="side card">
        <Alert message={faults.link} />
        <GameChooser
          replay={replay}
          names={tokens.map(({ name }) => name)}
          faults={faults}
          onFault={setFaults}
          onGame={start}
        >
          <ThemeField
            replay={replay}
            drafts={ownTheme.drafts}
            error={faults.theme}
            onTheme={chooseTheme}
            onDraft={ownTheme.runDraft}
          />
        </GameChooser>
        <ThemeSources
          own={replay.own}
          running={ownTheme.running}
          failed={ownTheme.failed}
          onFiles={ownTheme.runFiles}
        />
        <OwnMoves
          initialText={faults.moves ? (query.get('moves') ?? '') : ''}
          error={faults.moves}
          onError={(message) => setFaults({ moves: message })}
          onMoves={(own) => start(listedGame(own))}
          onThemeFiles={ownTheme.runFiles}
        />
        <div class="moves-heading">
          <h2>Moves</h2>
          <Check checked={replay.stopAtWin} onCheck={(stopAtWin) => change({ stopAtWin })}>
            Stop at the win
          </Check>
        </div>
        <MoveList
          moves={moves}
          winningMove={replay.game.outcome ? winningMove : null}
          tokens={tokens}
          step={step}
          onJump={jump}
        />
        <div class="pair">
          <CopyLink link={() => shareLink(replay, linkStep)} />
          <CopyButton
            label="Copy moves"
            text={() => formatMoves(moves)}
            done="Moves copied."
            disabled={!moves.length}
          />
        </div>
        <div class="saves">
          <SavePicture name={name} picture={picture} look={{ palette }} />
          <SaveGIF name={name} drawing={film} look={{ palette }} />
        </div>
        <p class="hint keys">
          <kbd>Space</kbd> play <kbd>←</kbd>
          <kbd>→</kbd> step <kbd>1</kbd>–<kbd>4</kbd> token <kbd>A</kbd>–<kbd>G</kbd> drop
        </p>
      </div>
    </div>
  );
};

export default ReplayPage;
