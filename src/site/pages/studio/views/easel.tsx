import { freshSeed } from '../../../../random.ts';
import { Choices } from '../../../ui/choices.tsx';
import { Button } from '../../../ui/icon.tsx';
import { type Look, PARTS, VIEWS } from '../link.ts';
import type { Picture } from '../picture.ts';
import { Game } from './game.tsx';
import { SeedField } from './seed-field.tsx';
import { Sheet, type SheetProps } from './sheet.tsx';
import { AllTokens, BARE, TokenChoices } from './tokens.tsx';

interface Props extends Pick<SheetProps, 'onActiveLine' | 'onPickLine' | 'lineNow' | 'nameLine'> {
  /** The draft's, without its ending. */
  name: string;
  /** Whether the program's random numbers come from the seed. */
  isSeeded: boolean;
  picture: Picture;
  look: Look;
  replayLink(): string;
  onLook(changes: Partial<Look>): void;
}

/** The picture, in the views that suit a program or a theme. */
export function Easel({ name, isSeeded, picture, look, replayLink, onLook, ...lines }: Props) {
  const sheet = { ...lines, hasGrid: look.hasGrid, onGrid: (hasGrid: boolean) => onLook({ hasGrid }) };
  const onSeed = (seed: string) => onLook({ seed });
  if (picture.kind === 'program') {
    const seedField = isSeeded && (
      <>
        <SeedField seed={look.seed} onSeed={onSeed} />
        <Button icon="dice" aria-label="New seed" title="New seed" onClick={() => onSeed(String(freshSeed()))} />
      </>
    );
    return <Sheet {...sheet} name={name} scene={picture.drawing} seedField={seedField} />;
  }
  const { title, tokens, backdrop } = picture;
  const chosen = look.token < tokens.length ? look.token : 0;
  const enlarge = (token: number) => onLook({ view: 'token', token });
  const views = only(VIEWS, (view) => view !== 'backdrop' || backdrop);
  const parts = only(PARTS, (part) => part === 'drawing' || tokens[chosen]?.[part]);
  const view = look.view in views ? look.view : 'token';
  const part = look.part in parts ? look.part : 'drawing';
  return (
    <>
      <div class="views">
        <Choices label="View" names={views} value={view} onChoose={(view) => onLook({ view })} />
        {view === 'token' && Object.keys(parts).length > 1 && (
          <Choices label="Program" names={parts} value={part} onChoose={(part) => onLook({ part })} />
        )}
      </div>
      {view === 'token' && (
        <Sheet
          {...sheet}
          name={tokens[chosen]?.name ?? name}
          scene={tokens[chosen]?.[part] ?? BARE}
          isToken
          isMotion={part !== 'drawing'}
        >
          <TokenChoices tokens={tokens} chosen={chosen} onChoose={enlarge} />
        </Sheet>
      )}
      {view === 'backdrop' && backdrop && <Sheet {...sheet} name={`${title} backdrop`} scene={backdrop} />}
      {view === 'all' && <AllTokens title={title} tokens={tokens} onChoose={enlarge} />}
      {view === 'game' && <Game {...picture} seed={look.seed} replayLink={replayLink()} onSeed={onSeed} />}
    </>
  );
}

/** The choices that this theme has something to show for. */
function only<Name extends string>(names: Record<Name, string>, has: (name: Name) => unknown): Record<Name, string> {
  return Object.fromEntries(Object.entries(names).filter(([name]) => has(name as Name))) as Record<Name, string>;
}
