import type { Role } from '../../drawing/color.ts';
import { settler } from '../../drawing/palette.ts';
import { NOTCHES } from '../../player/controls.ts';
import { PLAYER_ICONS } from '../../player/icons.ts';

const [light, dark] = [settler('light'), settler('dark')];
const either = (role: Role) =>
  `light-dark(${[light, dark].map((settle) => settle({ kind: 'role', role }).rgb).join(', ')})`;

const STYLE = `
:host { display: block; max-width: 100%; }
:host([hidden]), [hidden] { display: none !important; }
.frame { max-width: 100%; border-radius: 8px; overflow: hidden; background: ${either('paper')}; color: ${either('ink')}; }
.controls { display: flex; flex-wrap: wrap; align-items: center; gap: 0 4px; padding: 4px 10px 4px 4px; font: 14px system-ui, sans-serif; }
button { display: grid; place-items: center; width: 40px; height: 40px; padding: 0; border: 0; border-radius: 50%; background: none; color: inherit; cursor: pointer; }
button:hover { background: color-mix(in srgb, currentColor 12%, transparent); }
button.play { background: ${either('accent')}; color: ${either('paper')}; }
svg { width: 22px; height: 22px; fill: currentColor; stroke: currentColor; stroke-width: 2; stroke-linejoin: round; }
input { flex: 1 1 60px; min-width: 0; height: 40px; margin: 0 6px; accent-color: ${either('accent')}; }
:focus-visible { outline: 2px solid ${either('ink')}; outline-offset: 1px; }
.place { min-width: 7ch; text-align: end; font-variant-numeric: tabular-nums; white-space: nowrap; }
.error { margin: 0; padding: 12px 16px; border-left: 4px solid light-dark(#b42318, #ff9c8f); font: 15px/1.4 system-ui, sans-serif; overflow-wrap: anywhere; }
.news, .probe { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
.probe { color: light-dark(#000, #fff); transition: color 1ms; forced-color-adjust: none; }
`;

const button = (name: keyof typeof PLAYER_ICONS, label: string) =>
  `<button type="button" class="${name}" aria-label="${label}" title="${label}">
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d="${PLAYER_ICONS[name]}"/></svg>
  </button>`;

/** The shadow root's markup. Nothing of a user's is ever written into it as HTML. */
export const TEMPLATE = `<style>${STYLE}</style>
<div class="frame" part="frame">
  <span class="probe"></span>
  <div class="picture" part="picture"></div>
  <div class="controls" part="controls" role="group" aria-label="Player" hidden>
    ${button('back', 'Step back')}${button('play', 'Play')}${button('forward', 'Step forward')}
    <input type="range" aria-label="Position" max="${NOTCHES}">
    <span class="place" aria-hidden="true"></span>
    <span class="news" role="status"></span>
  </div>
  <p class="error" part="error" role="alert" hidden></p>
</div>`;
