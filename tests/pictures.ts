import {
  draw,
  drawDeal,
  drawExpression,
  drawGame,
  drawSolution,
  drawToken,
  fixedGames,
  frameAt,
  numbered,
  randomGame,
  reef,
  resolveGame,
} from 'turtleboard';
import space from '../examples/space.ts';
import { recordTheme } from '../src/board/record-theme.ts';
import { drawContactSheet } from '../src/cli/contact-sheet.ts';
import { drawWorksheet } from '../src/diagrams/worksheet.ts';
import { dealWorksheet, worksheetAnswers } from '../src/numbers/worksheet.ts';
import { drawExport } from '../src/run/js/default-export.ts';

const examples = import.meta.glob('../examples/*.ts', { eager: true });
const enlarged = (drawing, scale) =>
  draw((t) => t.local({ scale }, () => t.place(drawing)), {
    width: drawing.width * scale,
    height: drawing.height * scale,
  });

function midFall() {
  const game = drawGame(fixedGames.win);
  return frameAt(game, game.markers[8].time + 0.26);
}

/** Seed 42 is won at move 8. This is so many seconds before that move's marker. */
function winning(seconds) {
  const game = drawGame(randomGame(42));
  return frameAt(game, game.markers[7].time - seconds);
}

/** For each token, the height of its landing, in seconds. */
const MID_LANDING = [0.32, 0.34, 0.4, 0.18];

function worksheet() {
  const sheet = dealWorksheet(42, { count: 6 });
  return drawWorksheet({
    ...sheet,
    lines: true,
    answers: { place: 'under', workings: worksheetAnswers(sheet.puzzles) },
  })[0];
}

const countdown = { tiles: [25, 50, 75, 100, 3, 6], target: 952 };
const hand = { tiles: [3, 3, 8, 8], target: 24, rules: 'make24' };

/** Each diagram, and a moment in the middle of it, in seconds. */
const diagrams = {
  deal: [() => drawDeal(countdown), 0.75],
  cards: [() => drawDeal(hand), 2.3],
  tree: [() => drawSolution(countdown), 6.2],
  lines: [() => drawSolution(countdown, { layout: 'lines' }), 3.9],
  brackets: [() => drawSolution(countdown, { layout: 'brackets' }), 3.9],
};

const diagramPictures = Object.entries(diagrams).flatMap(([name, [still, seconds]]) =>
  ['', '-dark'].flatMap((palette) => [
    [`${name}${palette}`, still],
    [`${name}-midway${palette}`, () => frameAt(still(), seconds)],
  ]),
);

function handout() {
  const games = [21, 18].map((seed) => ({ seed, ...resolveGame(randomGame(seed)) }));
  const shown = { generator: 'turtleboard', theme: recordTheme(numbered), legend: true, outcome: true };
  return enlarged(
    drawContactSheet({ games, summary: '2 games', title: 'Lab 3', listMoves: true, ...shown }, false)[0],
    0.6,
  );
}

/** Every picture that has a snapshot, by the snapshot's name. */
export const pictures = {
  ...Object.fromEntries(
    reef.tokens.flatMap((token, i) => {
      const name = `token-${token.name.toLowerCase().replace(' ', '-')}`;
      const landing = () => frameAt(draw(token.land, { width: 100, height: 100 }), MID_LANDING[i]);
      return [
        [name, () => enlarged(drawToken(token), 3)],
        [`${name}-landing`, () => enlarged(landing(), 3)],
      ];
    }),
  ),
  ...Object.fromEntries(diagramPictures),
  'deal-spinning': () => frameAt(drawDeal(countdown), 2.85),
  'tree-fractions': () => drawSolution(hand),
  'tree-near': () => drawSolution(countdown, { working: '(6 + 3) × 100 + 50', caption: 'Round 1' }),
  'tree-one-tile': () => drawSolution({ tiles: [100, 5, 3], target: 100 }),
  'lines-negative': () => drawSolution(hand, { working: '8 − (3 − 8) ÷ 3', layout: 'lines' }),
  'slip-tree': () => drawSolution(countdown, { working: '6 + 3 = 9, 75 + 25 = 100, 100 × 11', slip: true }),
  'slip-lines': () => drawSolution(countdown, { working: '75 + 3 = 78, 78 × 6 = 478', layout: 'lines', slip: true }),
  'slip-brackets-dark': () => drawSolution(countdown, { working: '(100 + 3) ÷ 6', layout: 'brackets', slip: true }),
  'slip-left-over': () => drawSolution(hand, { working: '8 × 3', layout: 'lines', slip: true, caption: 'Too easy' }),
  'expression-tree': () => drawExpression('-2^2 + (1/2 - 1 1/3) * -6'),
  'expression-lines-dark': () => drawExpression('(2/3)^-2 ÷ -(3 + 4)', { layout: 'lines', highlight: 1 }),
  'expression-brackets': () => drawExpression('2^3^2 - 5(0.1 + 0.2)²', { layout: 'brackets', caption: 'Powers first' }),
  worksheet,
  handout,
  'board-numbered': () => drawGame(randomGame(42), { theme: numbered }),
  'board-empty': () => drawGame(fixedGames.empty),
  'board-full': () => drawGame(fixedGames.fullBoard),
  'board-win': () => drawGame(fixedGames.win),
  'board-tie': () => drawGame(fixedGames.tie),
  'board-winning-move': () => winning(0.75),
  'board-backdrop': () => drawGame(fixedGames.tie, { theme: space }),
  'board-alone': () => drawGame(randomGame(42), { legend: false, caption: 'Seed 42' }),
  'board-mid-fall': midFall,
  'board-dark': () => drawGame(fixedGames.oneOfEach, { outcome: false, caption: 'Żółć & “naïve” <tokens>' }),
  ...Object.fromEntries(
    Object.entries(examples)
      .filter(([, file]) => file.default)
      .map(([path, file]) => [`example-${/([\w-]+)\.ts$/.exec(path)[1]}`, () => drawExport(file.default)]),
  ),
};

export const paletteFor = (name) => (name.endsWith('-dark') ? 'dark' : 'light');
