import { draw } from '../../../turtle/draw.ts';
import type { Turtle } from '../../../turtle/turtle.ts';
import { drawRachel } from '../../puzzle/rachel-face.ts';
import { linkTo } from '../../ui/address.ts';
import { Stage } from '../../ui/player/stage.tsx';
import './ways-in.css';

const OUTLINE = '#1c2b3a';
const SUN = '#ffc94a';
const CORAL = '#ffa98f';
const MINT = '#8fe0d8';

/** A small picture for a page, in a square from −50 to 50. */
function drawSign(program: (t: Turtle) => void) {
  return draw((t) => program(t.penSize(2.5).penColor(OUTLINE)), { width: 100, height: 100 });
}

function pencilAndStar(t: Turtle) {
  t.local({ x: -10, y: -6 }, () => t.fillColor(SUN).fill(() => t.star(5, 36, 17)));
  t.local({ x: 2, y: -12, heading: 52 }, () => {
    t.fillColor('white').fill(() => t.goto(15, 7).goto(15, -7).home());
    t.dot(5).teleport(54, 0);
    t.fillColor(CORAL).fill(() => t.rectangle(14, 14, 4));
    t.teleport(33, 0).fillColor(MINT);
    t.fill(() => t.rectangle(36, 14));
  });
}

function smallTree(t: Turtle) {
  t.penColor('ink').teleport(-26, 30).goto(0, 2).goto(26, 30).teleport(0, 2).goto(0, -30);
  t.teleport(-27, 31).use(tile, 75, 'white').teleport(27, 31).use(tile, 4, 'white');
  t.teleport(0, -32).use(tile, 300, SUN);
  t.teleport(0, 2).dot(24, OUTLINE).penColor('white').use(numeral, '×', 20);
}

function clock(t: Turtle) {
  t.dot(88, OUTLINE).dot(83, 'white').fillColor(MINT);
  t.fill(() => t.goto(0, 41).setHeading(0).circle(-41, 120).home());
  for (let hour = 0; hour < 12; hour++) t.local({ heading: 30 * hour }, () => t.teleport(33, 0).goto(36, 0));
  t.penSize(5).penColor('#c63d22').right(30).forward(28).home().dot(11, OUTLINE);
}

function fourCards(t: Turtle) {
  for (const [index, color] of [SUN, MINT, CORAL, 'white'].entries()) {
    t.local({ x: 6 * index - 7, y: -25, heading: 24 - 14 * index }, () => {
      t.teleport(0, 25).fillColor(color);
      t.fill(() => t.rectangle(44, 62, 7));
      if (index === 3) t.use(numeral, 24, 28);
    });
  }
}

function tile(t: Turtle, value: number, color: string) {
  t.color(OUTLINE, color).fill(() => t.rectangle(value > 99 ? 46 : 36, 26, 6));
  t.use(numeral, value, 19);
}

function numeral(t: Turtle, text: string | number, size: number) {
  t.teleport(0, -0.68 * size).write(text, { size, align: 'center', bold: true });
}

const WAYS = [
  {
    path: '/studio',
    title: 'Studio',
    invitation: 'Draw four tokens of your own, and see them play.',
    sign: drawSign(pencilAndStar),
  },
  {
    path: '/diagrams',
    title: 'Diagrams',
    invitation: 'Turn a numbers puzzle into a figure for your notes.',
    sign: drawSign(smallTree),
  },
  {
    path: '/classroom',
    title: 'Classroom',
    invitation: 'Run Countdown for a class, or print a worksheet.',
    sign: drawSign(clock),
  },
  {
    path: '/versus',
    title: 'Versus',
    invitation: 'Play Countdown against Rachel, the computer.',
    sign: drawRachel('friendly'),
  },
  {
    path: '/make24',
    title: 'Make 24',
    invitation: 'Make 24 from four cards, and beat your best time.',
    sign: drawSign(fourCards),
  },
];

/** A card for each page that the opening game does not lead to. */
export function WaysIn() {
  return (
    <nav class="ways-in" aria-labelledby="ways-in">
      <h2 id="ways-in">Your turn</h2>
      {WAYS.map(({ path, title, invitation, sign }) => (
        <a key={path} class="frame" href={linkTo(path)}>
          <div aria-hidden="true">
            <Stage drawing={sign} />
          </div>
          <h3>{title}</h3>
          <p>{invitation}</p>
        </a>
      ))}
    </nav>
  );
}
