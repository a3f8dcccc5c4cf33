import type { Box } from '../../../../drawing/box.ts';

/** The multiples of `step` from one number to another. */
function ticks(from: number, to: number, step: number): number[] {
  const first = Math.ceil(from / step);
  return Array.from({ length: Math.floor(to / step) - first + 1 }, (_, i) => (first + i) * step);
}

/** A round number that cuts a length into about a dozen parts. */
function stepFor(length: number): number {
  const power = 10 ** Math.floor(Math.log10(length / 14));
  return power * ([1, 2, 5].find((times) => length / (times * power) <= 14) ?? 10);
}

/** Squared paper over a box, numbered below and to the left. `unit` is a hundredth of the picture. SVG's y is down. */
export function Grid({ box: { left, bottom, right, top }, unit }: { box: Box; unit: number }) {
  const step = stepFor(Math.max(right - left, top - bottom));
  const [xs, ys] = [ticks(left, right, step), ticks(bottom, top, step)];
  const lines = (across: number[], down: number[]) =>
    [...across.map((x) => `M${x} ${-top}V${-bottom}`), ...down.map((y) => `M${left} ${-y}H${right}`)].join('');
  const isZero = (value: number) => value === 0;
  // A small screen has room for every other number.
  const parity = (value: number) => (Math.round(value / step) % 2 === 0 ? 'even' : 'odd');
  const numeral = (value: number) => String(Number(value.toPrecision(9))).replace('-', '−');
  // Numbers as wide as −350 would run into each other.
  const isCrowded = xs.some((x) => 1.5 * unit * numeral(x).length > step);
  return (
    <g class="grid" style={{ '--unit': `${unit}px` }}>
      <path d={lines(xs, ys)} />
      <path class="axes" d={lines(xs.filter(isZero), ys.filter(isZero))} />
      {xs
        .filter((x) => !isCrowded || parity(x) === 'even')
        .map((x) => (
          <text key={x} class={parity(x)} x={x} y={4.5 * unit - bottom} text-anchor="middle">
            {numeral(x)}
          </text>
        ))}
      {ys.map((y) => (
        <text key={y} class={parity(y)} x={left - 1.5 * unit} y={0.9 * unit - y} text-anchor="end">
          {numeral(y)}
        </text>
      ))}
    </g>
  );
}
