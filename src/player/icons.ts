/** A player's buttons, as SVG paths in a square of 24. */
export const PLAYER_ICONS = {
  play: 'M8 5v14l11-7z',
  pause: 'M7 5h2v14H7zM15 5h2v14h-2z',
  back: 'M6 6v12M18 6v12l-8-6z',
  forward: 'M18 6v12M6 6v12l8-6z',
};
