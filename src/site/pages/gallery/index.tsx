import { useEffect, useMemo, useState } from 'preact/hooks';
import { openingSeed } from '../../../board/game-filter.ts';
import { drawGame } from '../../../board/picture/draw-game.ts';
import { randomGame } from '../../../board/random-game.ts';
import type { Player } from '../../../player/player.ts';
import { seedIn } from '../../../text/typed.ts';
import { themeNamed } from '../../code-files/examples.ts';
import type { Page } from '../../ui/address.ts';
import { linkTo, writeAddress } from '../../ui/address.ts';
import { Button } from '../../ui/controls.tsx';
import { PlayerControls } from '../../ui/player/controls.tsx';
import { FROM_START, Stage } from '../../ui/player/stage.tsx';
import { ENTRIES, Example } from './example.tsx';
import { WaysIn } from './ways-in.tsx';
import './gallery.css';

const GalleryPage: Page = ({ query }) => {
  const [seed, setSeed] = useState(() => seedIn(query.get('seed') ?? '') || openingSeed());
  const [player, setPlayer] = useState<Player>();
  const drawing = useMemo(
    () => drawGame(randomGame(seed), { theme: themeNamed('reef'), caption: `Seed ${seed}` }),
    [seed],
  );
  useEffect(() => writeAddress('/', { seed }), [seed]);

  return (
    <div class="gallery">
      <section class="opening">
        <div class="welcome">
          <h1>
            All of this was drawn by <em>a turtle</em>
          </h1>
          <p>
            Tell it where to walk, and it leaves a picture that you can play, rewind and save. Here it plays Not Connect
            Four: the first token to be on top in four columns wins.
          </p>
          <div class="row">
            <a class="button primary" href={linkTo('/learn')}>
              Learn to draw
            </a>
            <a class="button" href={linkTo('/replay', { seed })}>
              Replay this game
            </a>
            <Button icon="dice" onClick={() => setSeed(openingSeed())}>
              Another
            </Button>
          </div>
        </div>
        <div class="showing">
          <div class="frame">
            <div class="crops-sides">
              <Stage drawing={drawing} cue={FROM_START} onPlayer={setPlayer} />
            </div>
          </div>
          <PlayerControls player={player} drawing={drawing} stepName="Move" />
        </div>
      </section>
      <WaysIn />
      <section class="examples">
        <h2>Small programs, and what they draw</h2>
        {ENTRIES.map((entry) => (
          <Example key={entry.name} entry={entry} />
        ))}
      </section>
    </div>
  );
};

export default GalleryPage;
