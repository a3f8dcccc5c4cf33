// biome-ignore-all lint/suspicious/noTsIgnore: the errors are there only in a project without React's types.
import type { PagePalette } from '../../drawing/palette.ts';
import type { PictureSpec } from '../../spec/keys.ts';
import type { TurtleBoardElement } from './turtle-board.ts';

type Props = Omit<PictureSpec, 'palette' | 'moves' | 'difficulty' | 'working'> &
  Partial<Pick<TurtleBoardElement, 'themes' | 'drawings'>> &
  // These become attributes, which hold only text.
  Partial<Record<'moves' | 'difficulty' | 'working' | 'class', string>> & { palette?: PagePalette };

// Only comments of the doc kind are copied to the published types.
/** @ts-ignore */
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      /** @ts-ignore */
      'turtle-board': Props & DetailedHTMLProps<HTMLAttributes<TurtleBoardElement>, TurtleBoardElement>;
    }
  }
}
