import { useMemo, useState } from 'preact/hooks';
import { openingSeed } from '../../../../board/game-filter.ts';
import { drawGame } from '../../../../board/picture/draw-game.ts';
import { randomGame } from '../../../../board/random-game.ts';
import type { Scene } from '../../../../drawing/scene.ts';
import { tryOrFault } from '../../../../error.ts';
import type { Player } from '../../../../player/player.ts';
import { seedIn } from '../../../../text/typed.ts';
import { Button } from '../../../ui/controls.tsx';
import { PlayerControls } from '../../../ui/player/controls.tsx';
import { FROM_START, STILL, Stage } from '../../../ui/player/stage.tsx';
import { usePalette } from '../../../ui/preferences.ts';
import type { TokenPicture } from './picture.ts';
import { BARE } from './tokens.tsx';
import { Saves, SeedField } from './toolbar.tsx';

interface Props {
  title: string;
  tokens: TokenPicture[];
  backdrop?: Scene;
  seed: string;
  replayLink: string;
  onSeed(seed: string): void;
}

/** A seeded game, played with the tokens. */
export function Game({ title, tokens, backdrop, seed, replayLink, onSeed }: Props) {
  const [player, setPlayer] = useState<Player>();
  const palette = usePalette();
  const [rolled, setRolled] = useState<{ seed: string; tokens: TokenPicture[] }>();
  const { value: game, fault } = useMemo(() => {
    const theme = { title, backdrop, tokens: tokens.map(({ drawing = BARE, ...token }) => ({ ...token, drawing })) };
    return tryOrFault(() => drawGame(randomGame(seedIn(seed)), { theme }));
  }, [title, tokens, backdrop, seed]);
  // A new game is played out, but a change to the code is seen at once, on the full board.
  const cue = rolled?.seed === seed && rolled.tokens === tokens ? FROM_START : STILL;

  function roll() {
    const next = openingSeed();
    setRolled({ seed: next, tokens });
    onSeed(next);
  }

  return (
    <>
      <div class="frame game">
        {game ? (
          <div class="paper">
            <Stage drawing={game} cue={cue} onPlayer={setPlayer} />
          </div>
        ) : (
          <p class="placard">{fault}</p>
        )}
      </div>
      {game && <PlayerControls player={player} drawing={game} stepName="Move" hasPageKeys />}
      <div class="row seed">
        <SeedField seed={seed} onSeed={onSeed} />
        <Button icon="dice" class="primary" onClick={roll}>
          New game
        </Button>
        <a class="button" href={replayLink}>
          Open in Replay
        </a>
      </div>
      {game && <Saves name={`${title} game ${seed}`} drawing={game} player={player} palette={palette} />}
    </>
  );
}
