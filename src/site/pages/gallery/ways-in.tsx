import { linkTo } from '../../address.ts';
import { drawRachel } from '../../puzzle/rachel-face.ts';
import { Stage } from '../../ui/player/stage.tsx';
import { clock, drawSign, fourCards, pencilAndStar, smallTree } from './signs.ts';
import './ways-in.css';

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
