import { freshSeed } from '../../../../random.ts';
import { Button, Choices } from '../../../ui/controls.tsx';
import { Game } from './game.tsx';
import type { Picture } from './picture.ts';
import { PARTS, VIEWS, type ViewState } from './picture.ts';
import { Sheet, type SheetProps } from './sheet.tsx';
import { AllTokens, BARE, TokenChoices } from './tokens.tsx';
import { SeedField } from './toolbar.tsx';

interface Props extends Pick<SheetProps, 'onActiveLine' | 'onPickLine' | 'lineNow' | 'nameLine'> {
  /** The draft's, without its ending. */
  name: string;
  /** Whether the program's random numbers come from the seed. */
  isSeeded: boolean;
  picture: Picture;
  viewState: ViewState;
  replayLink(): string;
  onViewState(changes: Partial<ViewState>): void;
}

/** The picture, in the views that suit a program or a theme. */
export function Preview({ name, isSeeded, picture, viewState, replayLink, onViewState, ...lines }: Props) {
  const sheet = { ...lines, hasGrid: viewState.hasGrid, onGrid: (hasGrid: boolean) => onViewState({ hasGrid }) };
  const onSeed = (seed: string) => onViewState({ seed });
  if (picture.kind === 'program') {
    const seedField = isSeeded && (
      <>
        <SeedField seed={viewState.seed} onSeed={onSeed} />
        <Button icon="dice" aria-label="New seed" title="New seed" onClick={() => onSeed(String(freshSeed()))} />
      </>
    );
    return <Sheet {...sheet} name={name} scene={picture.drawing} seedField={seedField} />;
  }
  const { title, tokens, backdrop } = picture;
  const chosen = viewState.token < tokens.length ? viewState.token : 0;
  const enlarge = (token: number) => onViewState({ view: 'token', token });
  const views = only(VIEWS, (view) => view !== 'backdrop' || backdrop);
  const parts = only(PARTS, (part) => part === 'drawing' || tokens[chosen]?.[part]);
  const view = viewState.view in views ? viewState.view : 'token';
  const part = viewState.part in parts ? viewState.part : 'drawing';
  return (
    <>
      <div class="views">
        <Choices label="View" names={views} value={view} onChoose={(view) => onViewState({ view })} />
        {view === 'token' && Object.keys(parts).length > 1 && (
          <Choices label="Program" names={parts} value={part} onChoose={(part) => onViewState({ part })} />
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
      {view === 'game' && <Game {...picture} seed={viewState.seed} replayLink={replayLink()} onSeed={onSeed} />}
    </>
  );
}

/** The choices that this theme has something to show for. */
function only<Name extends string>(names: Record<Name, string>, has: (name: Name) => unknown): Record<Name, string> {
  return Object.fromEntries(Object.entries(names).filter(([name]) => has(name as Name))) as Record<Name, string>;
}
