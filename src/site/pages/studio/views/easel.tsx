import { Choices } from '../../../ui/choices.tsx';
import { type Look, VIEWS } from '../link.ts';
import type { Picture } from '../picture.ts';
import { Game } from './game.tsx';
import { Sheet, type SheetProps } from './sheet.tsx';
import { AllTokens, BARE, TokenChoices } from './tokens.tsx';

interface Props extends Pick<SheetProps, 'onActiveLine' | 'onPickLine' | 'nameLine'> {
  picture: Picture;
  look: Look;
  replayLink(): string;
  onLook(changes: Partial<Look>): void;
}

/** The picture, in the views that suit a program or a theme. */
export function Easel({ picture, look, replayLink, onLook, ...lines }: Props) {
  const sheet = { ...lines, hasGrid: look.hasGrid, onGrid: (hasGrid: boolean) => onLook({ hasGrid }) };
  if (picture.kind === 'program') return <Sheet {...sheet} scene={picture.drawing} />;
  const { title, tokens } = picture;
  const chosen = look.token < tokens.length ? look.token : 0;
  const enlarge = (token: number) => onLook({ view: 'token', token });
  return (
    <>
      <Choices label="View" names={VIEWS} value={look.view} onChoose={(view) => onLook({ view })} />
      {look.view === 'token' && (
        <Sheet {...sheet} scene={tokens[chosen]?.drawing ?? BARE} isToken>
          <TokenChoices tokens={tokens} chosen={chosen} onChoose={enlarge} />
        </Sheet>
      )}
      {look.view === 'all' && <AllTokens title={title} tokens={tokens} onChoose={enlarge} />}
      {look.view === 'game' && (
        <Game {...picture} seed={look.seed} replayLink={replayLink()} onSeed={(seed) => onLook({ seed })} />
      )}
    </>
  );
}
