import { useMemo } from 'preact/hooks';
import type { Palette } from '../../../drawing/palette.ts';
import { toSVG } from '../../../render/svg/to-svg.ts';
import { drawRachel, type Mood } from '../../puzzle/rachel-face.ts';
import { svgAddress } from '../../ui/svg-address.ts';

/** Rachel's face, and what she says. */
export function Rachel({ mood, palette, says }: { mood: Mood; palette: Palette; says: string }) {
  const svg = useMemo(() => toSVG(drawRachel(mood), { palette }), [mood, palette]);
  return (
    <div class="speaker">
      <img src={svgAddress(svg)} alt="" />
      <p>
        <b>Rachel, the computer</b> {says}
      </p>
    </div>
  );
}
