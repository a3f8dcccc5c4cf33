import { useId, useMemo } from 'preact/hooks';
import { SQUARE } from '../../../../board/theme.ts';
import { markChecked } from '../../../../drawing/parse.ts';
import type { Scene } from '../../../../drawing/scene.ts';
import { draw } from '../../../../turtle/draw.ts';
import { Button } from '../../../ui/controls.tsx';
import { Stage } from '../../../ui/player/stage.tsx';
import type { TokenPicture } from './picture.ts';

/** Stands in for a token that has never drawn. */
export const BARE = draw(() => {}, { width: SQUARE, height: SQUARE, title: 'An empty square' }) as Scene;

function Thumbnail({ token: { drawing = BARE }, kind }: { token: TokenPicture; kind: string }) {
  const still = useMemo(() => markChecked({ ...drawing, trails: [] }), [drawing]);
  return (
    <div class={`thumbnail ${kind}`} aria-hidden={kind !== 'true-size'}>
      <Stage drawing={still} palette="light" />
    </div>
  );
}

function Name({ token }: { token: TokenPicture }) {
  return (
    <span class="name">
      {token.isBroken && <b>Error: </b>}
      {token.name}
    </span>
  );
}

interface Props {
  tokens: TokenPicture[];
  onChoose(token: number): void;
}

/** Chooses the token to enlarge. */
export function TokenChoices({ tokens, chosen, onChoose }: Props & { chosen: number }) {
  const group = useId();
  return (
    <fieldset class="token-choices picker boxed" aria-label="Token to enlarge">
      {tokens.map((token, i) => (
        <label key={i} title={token.name}>
          <input type="radio" name={group} checked={i === chosen} onChange={() => onChoose(i)} />
          <Thumbnail token={token} kind="choice" />
          <Name token={token} />
        </label>
      ))}
    </fieldset>
  );
}

/** Each token at true size, and in the two ways that make tokens hard to tell apart. */
export function AllTokens({ title, tokens, onChoose }: Props & { title: string }) {
  return (
    <div class="frame">
      <div class="all-tokens">
        <h2>{title}</h2>
        <div>
          {tokens.map((token, i) => (
            <Button key={i} aria-label={`Enlarge ${token.name}`} onClick={() => onChoose(i)}>
              <Thumbnail token={token} kind="true-size" />
              <Name token={token} />
            </Button>
          ))}
        </div>
        <p class="hint">That is their true size. Can you still tell them apart in gray, and when they are tiny?</p>
        {['gray', 'tiny'].map((kind) => (
          <div key={kind}>
            {tokens.map((token, i) => (
              <Thumbnail key={i} token={token} kind={kind} />
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}
