import { formatExpression, leavesOf } from '../../numbers/expression.ts';
import type { Puzzle } from '../../numbers/puzzle.ts';
import type { Solution } from '../../numbers/solve.ts';
import { counted } from '../../text/plural.ts';
import { Button } from '../ui/controls.tsx';
import './answers.css';

const MOST_LISTED = 120;

interface Props {
  puzzle: Puzzle;
  /** As `allSolutions` gives them, fewest steps first. */
  solutions: readonly Solution[];
  onOpen(index: number): void;
}

export const stepCount = ({ expression }: Solution): number => leavesOf(expression).length - 1;

/** How many solutions there are and a list of them, or the ways to the nearest value. */
export function Answers({ puzzle, solutions, onOpen }: Props) {
  const [shortest] = solutions;
  if (!shortest) {
    return (
      <section class="answers" aria-label="Answers">
        <h2>There is no way to make {puzzle.target}</h2>
      </section>
    );
  }
  const distance = Math.abs(shortest.value - puzzle.target);
  const values = [...new Set(solutions.map(({ value }) => value))].sort((a, b) => a - b);
  const nearest = `The nearest ${values.length > 1 ? 'are' : 'is'} ${values.join(' and ')}, ${distance} away`;
  return (
    <section class="answers" aria-label="Answers">
      <header>
        <h2>{distance === 0 ? counted(solutions.length, 'solution') : `${puzzle.target} is out of reach`}</h2>
        <p>
          {distance > 0 && <strong>{`${nearest}, in ${counted(solutions.length, 'way')}. `}</strong>}
          {solutions.length > MOST_LISTED && `These are the first ${MOST_LISTED}. `}
          {solutions.length > 1 ? '⚡ marks the shortest. Choose one' : 'Choose it'} to walk through it.
        </p>
      </header>
      <ol aria-label="Solutions" class={solutions.length <= 4 ? 'is-few' : undefined}>
        {solutions.slice(0, MOST_LISTED).map((solution, index) => (
          <li key={index}>
            <Button onClick={() => onOpen(index)}>
              <small>{index + 1}</small>
              <span class="answer-sum">
                <Bracketed text={formatExpression(solution.expression)} />
                {distance > 0 && `\u00a0=\u00a0${solution.value}`}
              </span>
              <small>
                {stepCount(solution) === stepCount(shortest) && <ShortestMark />}
                {counted(stepCount(solution), 'step')}
              </small>
            </Button>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** A line breaks between brackets where it can, and inside one only if that is wider than the line. */
function Bracketed({ text }: { text: string }) {
  const parts = [''];
  let depth = 0;
  for (const character of text) {
    if (character === '(' && depth++ === 0) parts.push('');
    parts[parts.length - 1] += character;
    if (character === ')' && --depth === 0) parts.push('');
  }
  return (
    <>
      {parts.map((part, index) =>
        part.startsWith('(') ? (
          <span key={index} class="answer-bracket">
            {part.split(/(?<=.)(\([^()]*\))/).map((piece, i) => (i % 2 ? <span key={i}>{piece}</span> : piece))}
          </span>
        ) : (
          part
        ),
      )}
    </>
  );
}

/** Marks a solution that no other beats for steps. */
export function ShortestMark() {
  return (
    <span role="img" aria-label="Shortest" class="shortest-mark">
      ⚡
    </span>
  );
}
