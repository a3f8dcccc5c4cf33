import { useMemo } from 'preact/hooks';
import { drawToken } from '../../board/theme.ts';
import { toSVG } from '../../render/svg/to-svg.ts';
import { themeNamed } from '../examples.ts';
import { usePalette } from '../parts/preferences.ts';

export interface TokenPicture {
  name: string;
  /** An address for an `<img>`. */
  src: string;
}

export function useTokenPictures(theme: string): TokenPicture[] {
  const palette = usePalette();
  return useMemo(
    () =>
      themeNamed(theme).tokens.map((token) => ({
        name: token.name,
        src: `data:image/svg+xml,${encodeURIComponent(toSVG(drawToken(token), { palette }))}`,
      })),
    [theme, palette],
  );
}
