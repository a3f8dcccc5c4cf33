import { NOTCHES } from '../../player/controls.ts';
import { PLAYER_ICONS } from '../../player/icons.ts';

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
