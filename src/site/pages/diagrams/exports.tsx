import type { Drawing } from '../../../drawing/scene.ts';
import type { Player } from '../../../player/player.ts';
import type { PictureSpec } from '../../../spec/keys.ts';
import { CopyButton, CopyLink } from '../../ui/copy.tsx';
import { pictureToSave, SaveAnimatedSVG, SaveGIF, SavePicture } from '../../ui/save-picture.tsx';
import type { Draft } from './draft.ts';
import { commandOf, fenceOf, tagOf } from './snippets.ts';

interface Props {
  draft: Draft;
  spec: PictureSpec;
  drawing: Drawing;
  /** The step that the picture is paused at, unless it is playing or finished. */
  step?: number;
  player?: Player;
  link: string;
}

/** Every way to take the picture away. */
export function Exports({ draft: { palette, loop, linked }, spec, drawing, step, player, link }: Props) {
  const name = `${spec.show}-${spec.target ?? 'expression'}`;
  const look = { palette, loop, scale: typeof linked.width === 'number' ? linked.width / drawing.width : undefined };
  const picture = () => pictureToSave(drawing, player);
  const done = (what: string) => `${what} copied${step === undefined ? '' : `, as the still picture at step ${step}`}.`;
  return (
    <div class="exports">
      <div class="saves">
        <SavePicture name={name} look={look} picture={picture} />
        <SaveAnimatedSVG name={name} look={look} drawing={drawing} />
        <SaveGIF name={name} look={look} drawing={drawing} />
      </div>
      <div class="saves">
        <CopyButton label="Copy fence" short="Fence" text={() => fenceOf(spec)} done={done('Markdown fence')} />
        <CopyButton label="Copy tag" short="Tag" text={() => tagOf(spec)} done={done('HTML tag')} />
        <CopyButton
          label="Copy command"
          short="Command"
          text={() => commandOf(spec, `${name}.svg`)}
          done={done('Command')}
        />
        <CopyLink short="Link" link={() => link} />
      </div>
    </div>
  );
}
