import { useMemo } from 'preact/hooks';
import { drawToken } from '../../../board/record-theme.ts';
import type { Theme } from '../../../board/theme.ts';
import { toSVG } from '../../../render/svg/to-svg.ts';
import { svgAddress } from '../../ui/files.tsx';
import { usePalette } from '../../ui/preferences.ts';

export interface TokenPicture {
  name: string;
  /** An address for an `<img>`. */
  src: string;
}

export function useTokenPictures(theme: Theme): TokenPicture[] {
  const palette = usePalette();
  return useMemo(
    () =>
      theme.tokens.map((token) => ({
        name: token.name,
        src: svgAddress(toSVG(drawToken(token), { palette })),
      })),
    [theme, palette],
  );
}
