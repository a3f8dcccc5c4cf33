import { useId, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Range } from '../../../numbers/puzzle.ts';
import { counted } from '../../../text/plural.ts';
import { useMedia } from '../../ui/preferences.ts';
import { SIZES } from '../../ui/sizes.ts';
import './explore-map.css';

interface Props {
  range: Range;
  /** The fewest steps to each target in reach. Missing while they are worked out. */
  steps?: Map<number, number>;
  /** How many tiles were dealt, which sets the legend. */
  tiles: number;
  target: number;
  onTarget(target: number): void;
}

/** A square for each target, marked and shaded by its steps. It is one keyboard stop, and arrows move within it. */
export function TargetMap({ range, steps, tiles, target, onTarget }: Props) {
  const id = useId();
  const columns = useMedia(SIZES.small) ? 10 : 50;
  const [cursor, setCursor] = useState(target);
  const [hovered, setHovered] = useState<number>();
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => setCursor(target), [target]);

  // On a small screen the map scrolls, and it keeps the target in sight.
  useLayoutEffect(() => {
    const map = list.current as HTMLElement;
    const square = map.querySelector<HTMLElement>('[aria-selected=true]');
    if (!square) return;
    const top = square.offsetTop - map.scrollTop;
    if (top < 0 || top > map.clientHeight) map.scrollTop = square.offsetTop - map.clientHeight / 2;
  }, [columns, range, target]);

  // Nine hundred squares: they are made again only when they change, and not as the pointer moves.
  const squares = useMemo(() => {
    const first = range.min - (range.min % columns);
    return Array.from({ length: range.max - first + 1 }, (_, i) => first + i).flatMap((value) => [
      value % columns === 0 && (
        <b key={`row ${value}`} aria-hidden="true">
          {value}
        </b>
      ),
      value < range.min ? (
        <span key={value} />
      ) : (
        // biome-ignore lint/a11y/useFocusableInteractive: the list keeps the focus, and names its active option.
        <div
          key={value}
          id={`${id}-${value}`}
          role="option"
          aria-label={`${value}: ${inWords(steps, value)}`}
          aria-selected={value === target}
          class={value === cursor ? 'cursor' : undefined}
          data-target={value}
          data-steps={steps && (steps.get(value) ?? '×')}
        />
      ),
    ]);
  }, [range, steps, columns, target, cursor]);

  function press(event: KeyboardEvent) {
    const rowStart = cursor - (cursor % columns);
    const moves: Record<string, number> = {
      ArrowLeft: cursor - 1,
      ArrowRight: cursor + 1,
      ArrowUp: cursor - columns,
      ArrowDown: cursor + columns,
      PageUp: cursor - 100,
      PageDown: cursor + 100,
      Home: Math.max(range.min, rowStart),
      End: rowStart + columns - 1,
    };
    const to = moves[event.key];
    if (event.altKey || event.metaKey || (to === undefined && event.key !== 'Enter' && event.key !== ' ')) return;
    event.preventDefault();
    setHovered(undefined);
    if (to === undefined) onTarget(cursor);
    else if (to >= range.min && to <= range.max) {
      setCursor(to);
      list.current?.querySelector(`[data-target="${to}"]`)?.scrollIntoView({ block: 'nearest' });
    }
  }

  function click(event: MouseEvent) {
    const value = targetUnder(event);
    if (!value) return;
    setCursor(value);
    onTarget(value);
  }

  const pointed = hovered ?? cursor;
  return (
    <div class="target-map card" style={{ '--columns': columns }}>
      <div class="target-map-title">
        <h2>{steps ? `${steps.size} of ${range.max - range.min + 1} targets in reach` : 'Mapping the targets…'}</h2>
        <p aria-hidden="true">
          <strong>{pointed}</strong> {inWords(steps, pointed)}
        </p>
      </div>
      <div
        ref={list}
        role="listbox"
        tabIndex={0}
        aria-label={`Targets from ${range.min} to ${range.max}`}
        aria-activedescendant={`${id}-${cursor}`}
        aria-busy={!steps}
        onKeyDown={press}
        onClick={click}
        onPointerOver={(event) => setHovered(targetUnder(event))}
        onPointerLeave={() => setHovered(undefined)}
      >
        <span />
        {Array.from({ length: 10 }, (_, tenth) => (
          <small key={tenth} aria-hidden="true" style={{ gridColumn: `span ${columns / 10}` }}>
            +{(tenth * columns) / 10}
          </small>
        ))}
        {squares}
      </div>
      <p class="target-map-legend">
        Fewest steps:
        {Array.from({ length: tiles }, (_, count) => count)
          .filter((count) => count > 0 || (steps && [...steps.values()].includes(0)))
          .map((count) => (
            <span key={count} data-steps={count} />
          ))}
        <span>
          <span data-steps="×" /> out of reach
        </span>
      </p>
    </div>
  );
}

function targetUnder(event: Event): number | undefined {
  return Number((event.target as HTMLElement).dataset.target) || undefined;
}

function inWords(steps: Props['steps'], target: number): string {
  if (!steps) return '…';
  const count = steps.get(target);
  return count === undefined ? 'out of reach' : counted(count, 'step');
}
