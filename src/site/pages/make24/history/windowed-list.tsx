import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useEvent } from '../../../ui/use-event.ts';

const SPARE_ROWS = 8;
const PAGE_ROWS = 10;
const CONTROLS = 'input, button';

interface Props<Item> {
  label: string;
  items: readonly Item[];
  /** Give each control the `tabIndex`, so that Tab passes through one row and not through thousands. */
  children(item: Item, tabIndex: number): ComponentChildren;
}

/** Rows of one height, `--row`, that scroll with the page. Only those near the screen are in the document. */
export function WindowedList<Item extends { id: string }>({ label, items, children }: Props<Item>) {
  const list = useRef<HTMLOListElement>(null);
  const [[from, to], setRange] = useState([0, 2 * SPARE_ROWS]);
  const [visited, setVisited] = useState(0);
  const controlToFocus = useRef<number | undefined>(undefined);
  const last = items.length - 1;
  const active = Math.min(visited, last);

  function measure() {
    const { top, height } = (list.current as HTMLElement).getBoundingClientRect();
    if (height === 0) return;
    const rowAt = (y: number) => Math.floor(((y - top) * items.length) / height);
    const range: [number, number] = [Math.max(0, rowAt(0) - SPARE_ROWS), rowAt(innerHeight) + SPARE_ROWS];
    setRange((old) => (old[0] === range[0] && old[1] === range[1] ? old : range));
  }
  useLayoutEffect(measure, [items.length]);
  useEvent(window, ['scroll', 'resize'], measure);

  useLayoutEffect(() => {
    if (controlToFocus.current === undefined) return;
    const row = list.current?.querySelector(`[aria-posinset="${active + 1}"]`);
    row?.querySelectorAll<HTMLElement>(CONTROLS)[controlToFocus.current]?.focus({ preventScroll: true });
    row?.scrollIntoView({ block: 'nearest' });
    controlToFocus.current = undefined;
  }, [active]);

  function move(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const by = { ArrowDown: 1, ArrowUp: -1, PageDown: PAGE_ROWS, PageUp: -PAGE_ROWS, End: last, Home: -last }[
      event.key
    ];
    if (by === undefined || event.altKey) return;
    event.preventDefault();
    const next = Math.max(0, Math.min(last, active + by));
    if (next === active) return;
    controlToFocus.current = [...event.currentTarget.querySelectorAll(CONTROLS)].indexOf(event.target as Element);
    setVisited(next);
  }

  // The active row stays, however far the page scrolls, or the focus would be lost with it.
  const rows = new Set(last < 0 ? [] : [active]);
  for (let row = from; row <= Math.min(to, last); row++) rows.add(row);
  return (
    <ol class="windowed" ref={list} aria-label={label} style={{ height: `calc(${items.length} * var(--row))` }}>
      {[...rows]
        .sort((a, b) => a - b)
        .map((row) => (
          <li
            key={items[row].id}
            aria-posinset={row + 1}
            aria-setsize={items.length}
            style={{ top: `calc(${row} * var(--row))` }}
            onFocusIn={() => setVisited(row)}
            onKeyDown={move}
          >
            {children(items[row], row === active ? 0 : -1)}
          </li>
        ))}
    </ol>
  );
}
