import { NOTCHES } from '../../player/controls.ts';
import { PLAYER_ICONS } from '../../player/player.ts';

const button = (name: string, label = '', icon = '') =>
  `<button type="button" class="${name}" aria-label="${label}" title="${label}">
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d="${icon}"/></svg>
  </button>`;

/**
 * The shadow root's markup. Nothing of a user's is ever written into it as HTML. Its words are English and its time
 * runs to the right, whichever way the page reads.
 */
export const TEMPLATE = `<div class="frame" part="frame">
  <span class="probe"></span>
  <div class="picture" part="picture" dir="ltr"></div>
  <div class="controls" part="controls" role="group" aria-label="Player" dir="ltr" lang="en" hidden>
    ${button('back', 'Step back', PLAYER_ICONS.back)}
    ${button('play', 'Play', PLAYER_ICONS.play)}
    ${button('forward', 'Step forward', PLAYER_ICONS.forward)}
    <input type="range" aria-label="Position" max="${NOTCHES}">
    <span class="place" aria-hidden="true"></span>
    <span class="news" role="status"></span>
    ${button('full')}
  </div>
  <p class="error" part="error" role="alert" dir="ltr" lang="en" hidden></p>
</div>`;

// The colors are those of the palette on show, which `show-drawing.ts` sets on the frame.
export const CSS = `
:host { display: block; max-width: 100%; }
:host([hidden]), [hidden] { display: none !important; }
.frame { position: relative; max-width: 100%; border-radius: 8px; overflow: hidden; background: var(--turtle-paper); color: var(--turtle-ink); }
.see-through { background: none; }
.controls { display: flex; flex-wrap: wrap; align-items: center; gap: 0 4px; padding: 4px; font: 14px system-ui, sans-serif; }
button { display: grid; place-items: center; width: 40px; height: 40px; padding: 0; border: 0; border-radius: 50%; background: none; color: inherit; cursor: pointer; }
button:hover { background: color-mix(in srgb, currentColor 12%, transparent); }
button.play { background: var(--turtle-accent); color: var(--turtle-paper); }
button svg { width: 22px; height: 22px; fill: currentColor; stroke: currentColor; stroke-width: 2; stroke-linejoin: round; }
button.full svg { fill: none; stroke-linecap: round; }
.full { margin-left: auto; }
input { flex: 1 1 24px; min-width: 0; height: 40px; margin: 0 6px; accent-color: var(--turtle-accent); }
:focus-visible { outline: 2px solid var(--turtle-ink); outline-offset: 1px; }
.place { min-width: 7ch; margin-right: 2px; text-align: end; font-variant-numeric: tabular-nums; white-space: nowrap; }

.still { position: absolute; top: 0; right: 0; opacity: 0; }
.still > :not(.full) { display: none; }
.still .full { background: var(--turtle-paper); box-shadow: 0 0 0 1px color-mix(in srgb, currentColor 30%, transparent); }
.frame:hover .still, .still:has(:focus-visible), :fullscreen .still { opacity: 1; }

.frame:fullscreen { display: flex; flex-direction: column; border-radius: 0; background: var(--turtle-paper); }
:fullscreen .picture { width: auto !important; margin: 0 !important; flex: 1; min-height: 0; position: relative; }
:fullscreen .picture > div { position: absolute !important; height: 100% !important; }

.error { margin: 0; padding: 12px 16px; border-left: 4px solid light-dark(#b42318, #ff9c8f); background: Canvas; color: CanvasText; font: 15px/1.4 system-ui, sans-serif; overflow-wrap: anywhere; }
.news, .probe { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
.probe { color: light-dark(#000, #fff); transition: color 1ms; forced-color-adjust: none; }

.picture > svg { display: none; width: 100%; height: auto; max-height: 100vh; }
@media print {
  .frame { background: none; break-inside: avoid; }
  .controls, .picture:has(> svg) > div { display: none; }
  .picture > svg { display: block; }
  .error { color-scheme: light; }
}
`;
