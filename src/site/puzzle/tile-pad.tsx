import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { SIGNS, type Step } from '../../numbers/expression.ts';
import { type Fraction, formatFraction, isWhole, type Operator } from '../../numbers/fraction.ts';
import {
  type Play,
  solvingTile,
  startOver,
  stepsTaken,
  type TileInHand,
  tilesInHand,
  undo,
} from '../../numbers/play.ts';
import { Button } from '../ui/controls.tsx';
import { type Keys, usePartKeys } from '../ui/keys.ts';
import * as press from './tile-pad-entry.ts';
import './tile-pad.css';
import './numeral.css';
import './tile-pad-layouts.css';

const SIGN_NAMES: Record<Operator, string> = { '+': 'Plus', '-': 'Minus', '*': 'Times', '/': 'Divided by' };
const SIGN_KEYS: Record<string, Operator> = { '+': '+', '-': '-', '*': '*', x: '*', '/': '/' };

interface Props {
  /** How it fills the flex column that holds it. A page chooses one, and styles nothing inside the pad. */
  layout: 'panel' | 'projector' | 'cards';
  play: Play;
  onChange(play: Play): void;
  /** A step waits for =. Otherwise two tiles merge as soon as the second is chosen. */
  equals: boolean;
  /** Hears of the tile that is chosen by itself, before any step. */
  onLoneTile?(tile: TileInHand | undefined): void;
}

/** Makes steps from tiles, by tapping or typing a number, a sign and a number. */
export function TilePad({ layout, play, onChange, equals, onLoneTile }: Props) {
  const root = useRef<HTMLFieldSetElement>(null);
  const [entry, setEntry] = useState<press.Entry>({});
  const position = JSON.stringify(play);
  const expected = useRef(position);
  // A step in hand means nothing once the page has moved to another position.
  useLayoutEffect(() => {
    if (position !== expected.current) setEntry({});
    expected.current = position;
  }, [position]);

  const pad = { play, entry };
  const [hand, steps, isDone] = [tilesInHand(play), stepsTaken(play), press.isFinished(play)];
  const isOver = isDone || (hand.length === 1 && steps.length > 0);
  const isBegun = entry.left !== undefined || Boolean(entry.typed || entry.isBlocked);
  const lone = steps.length === 0 && !entry.op ? hand.find(({ id }) => id === entry.left) : undefined;
  const isCorrect = isDone || Boolean(lone && solvingTile(play)?.value.numerator === lone.value.numerator);
  useLayoutEffect(() => onLoneTile?.(lone), [lone?.id]);
  const isFresh = steps.length === 0 && !isBegun;
  function apply(next: press.Pad) {
    expected.current = JSON.stringify(next.play);
    setEntry(next.entry);
    if (expected.current !== position) onChange(next.play);
  }

  usePartKeys(root, (focused) => {
    const keys: Keys = {};
    const bind = (key: string, next: () => press.Pad) => {
      keys[key] = () => {
        // Otherwise Enter would press whichever button was clicked last.
        root.current?.focus({ preventScroll: true });
        apply(next());
      };
    };
    bind('backspace', () => press.pressBackspace(pad));
    if (isBegun || entry.fault) bind('escape', () => ({ play, entry: {} }));
    if (isOver) return keys;
    // A point is part of the number that is refused. Passed over, it would turn 2.5 into 25.
    for (const digit of '0123456789.,') bind(digit, () => press.pressDigit(pad, digit, equals));
    // With cards, the page takes a bracket as the start of a whole expression.
    if (layout !== 'cards') bind('(', () => press.pressBracket(pad));
    for (const [key, op] of Object.entries(SIGN_KEYS)) bind(key, () => press.pressSign(pad, op));
    bind('arrowleft', () => press.pressArrow(pad, -1));
    bind('arrowright', () => press.pressArrow(pad, 1));
    bind('=', () => press.pressEquals(pad));
    if (!focused.matches('button:not(.is-second), a, summary')) keys.enter = keys['='];
    return keys;
  });

  return (
    <fieldset class={`tile-pad pad-as-${layout}`} aria-label="Tile pad" tabIndex={-1} ref={root}>
      <div class="pad-keys" data-quick>
        <div class="pad-tiles" data-count={play.puzzle.tiles.length} style={{ '--count': play.puzzle.tiles.length }}>
          {play.puzzle.tiles.map((_, place) => {
            const tile = hand.find((other) => other.place === place);
            if (!tile) return <span key={place} class="pad-gap" />;
            const { id, value } = tile;
            return (
              <Button
                key={place}
                class={`${id === place ? '' : 'is-made'} ${id === entry.right ? 'is-second' : ''}`}
                style={{ '--digits': widthOf(value) }}
                aria-label={formatFraction(value)}
                aria-pressed={id === entry.left || id === entry.right}
                aria-disabled={isOver}
                onClick={() => isOver || apply(press.pressTile(pad, id, equals))}
              >
                <span key={id}>
                  <Numeral value={value} />
                </span>
              </Button>
            );
          })}
        </div>
        <div class="pad-signs">
          {(Object.keys(SIGNS) as Operator[]).map((op) => (
            <Button
              key={op}
              aria-label={SIGN_NAMES[op]}
              aria-pressed={op === entry.op}
              aria-disabled={isOver}
              onClick={() => isOver || apply(press.pressSign(pad, op))}
            >
              {SIGNS[op]}
            </Button>
          ))}
          {equals && (
            <Button
              class="primary"
              aria-label="Equals"
              aria-disabled={isOver}
              onClick={() => isOver || apply(press.pressEquals(pad))}
            >
              =
            </Button>
          )}
        </div>
        <div class="pad-message">
          <div role="alert">{entry.fault && <p class="error">{entry.fault}</p>}</div>
          <div role="status">
            {isCorrect && <p class="pad-done">✓ That makes {play.puzzle.target}!</p>}
            {!isCorrect && !entry.fault && <p class="hint">{promptFor(pad, equals)}</p>}
          </div>
        </div>
        <div class="pad-undo">
          <Button
            icon="undo"
            title="Undo (Backspace)"
            aria-disabled={isFresh}
            onClick={() => apply({ play: isBegun ? play : undo(play), entry: {} })}
          >
            Undo
          </Button>
          <Button aria-disabled={isFresh} onClick={() => apply({ play: startOver(play), entry: {} })}>
            Start over
          </Button>
        </div>
      </div>
      <ol
        class="pad-steps"
        aria-label="Steps so far"
        aria-live="polite"
        style={{ '--longest': Math.max(0, ...steps.map(lengthOf)) }}
      >
        {steps.map((step, index) => (
          <li key={index}>
            <StepLine {...step} />
          </li>
        ))}
        {!isOver && (
          <li class={entry.fault ? 'in-hand is-refused' : 'in-hand'} aria-hidden="true">
            <StepLine
              left={hand.find(({ id }) => id === entry.left)?.value}
              op={entry.op}
              right={hand.find(({ id }) => id === entry.right)?.value}
              typed={entry.typed}
            />
          </li>
        )}
      </ol>
    </fieldset>
  );
}

/** A step, with a blank for whatever is still to come. */
function StepLine({ left, op, right, value, typed }: Partial<Step> & { typed?: string }) {
  const isNegative = right && right.numerator < 0n;
  return (
    <>
      {left ? <Numeral value={left} /> : <span class="pad-blank">{typed}</span>}{' '}
      {op ? SIGNS[op] : <span class="pad-blank is-sign" />} {isNegative && '('}
      {right ? <Numeral value={right} /> : <span class="pad-blank">{op && typed}</span>}
      {isNegative && ')'}
      {value && ' = '}
      {value && <Numeral value={value} />}
    </>
  );
}

/** In digits of full size. */
function widthOf(value: Fraction): number {
  if (isWhole(value)) return formatFraction(value).length;
  return Math.max(String(value.numerator).length, String(value.denominator).length);
}

/** In characters, with its sign, its = and the spaces around them. */
function lengthOf({ left, right, value }: Step): number {
  return widthOf(left) + widthOf(right) + widthOf(value) + 6;
}

function promptFor({ play, entry }: press.Pad, equals: boolean): string {
  const hand = tilesInHand(play);
  if (hand.length === 1 && play.steps.length > 0)
    return `That makes ${formatFraction(hand[0].value)}, not ${play.puzzle.target}.`;
  if (entry.right !== undefined) return equals ? 'Now press =.' : 'Press Enter to use that number.';
  if (entry.op) return 'Now a second number.';
  return entry.left === undefined ? 'Tap or type a number.' : 'Now a sign.';
}

/** An exact value. A fraction is stacked, and still reads as `8/3`. */
function Numeral({ value }: { value: Fraction }) {
  if (isWhole(value)) return <>{formatFraction(value)}</>;
  const { numerator, denominator } = value;
  return (
    <span class="numeral">
      {numerator < 0n && '−'}
      <span>
        <span>{String(numerator < 0n ? -numerator : numerator)}</span>
        <span class="unseen">/</span>
        <span>{String(denominator)}</span>
      </span>
    </span>
  );
}
