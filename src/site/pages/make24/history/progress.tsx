import { useMemo } from 'preact/hooks';
import type { Game, Limits } from '../../../collections/make24.ts';
import { Button } from '../../../ui/controls.tsx';
import { Stage } from '../../../ui/player/stage.tsx';
import { countsTowardBest, formatTime, slowestHands, statsOf, timesByKind } from '../records/times.ts';
import { describeTrend, drawChart, trendOf } from './chart.ts';

const PRACTICE_HANDS = 5;
const KIND_NAMES = { nothing: 'No division', division: 'A division', fraction: 'A fraction' };

interface Props {
  /** Newest first. */
  games: Game[];
  limits: Limits;
  onPractice(games: Game[]): void;
}

/** The best and the average, the chart, and which kinds of hand are slow. */
export function Progress({ games, limits, onPractice }: Props) {
  const counted = useMemo(() => games.filter(countsTowardBest).reverse(), [games]);
  const { count, best, average } = useMemo(() => statsOf(counted), [counted]);
  return (
    <section class="progress-card card" aria-label="Progress">
      {best !== undefined && average !== undefined && (
        <>
          <dl>
            {Object.entries({
              Counted: count.toLocaleString('en'),
              Best: formatTime(best),
              Average: formatTime(average),
            }).map(([name, value]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
          <Chart games={counted} limits={limits} />
        </>
      )}
      <Button class="primary" onClick={() => onPractice(slowestHands(games, PRACTICE_HANDS))}>
        Practice my slowest
      </Button>
      {count > 0 && <Kinds games={counted} />}
      <p class="hint">
        Helped games, retries and own numbers are not counted.
        {count === 0 && ' Finish a new hand with no hint to start your chart.'}
      </p>
    </section>
  );
}

function Chart({ games, limits }: { games: Game[]; limits: Limits }) {
  const trend = useMemo(() => trendOf(games.map(({ milliseconds }) => milliseconds / 1000)), [games]);
  const drawing = useMemo(() => drawChart(trend, limits), [trend, limits.quick, limits.steady]);
  return (
    <>
      <Stage drawing={drawing} />
      <p>{describeTrend(trend)}</p>
    </>
  );
}

function Kinds({ games }: { games: Game[] }) {
  const kinds = useMemo(() => timesByKind(games).sort((a, b) => b.average - a.average), [games]);
  const hasSlowest = kinds.length > 1 && kinds[0].average > kinds[1].average;
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">The hand needs</th>
          <th scope="col">Games</th>
          <th scope="col">Average</th>
        </tr>
      </thead>
      <tbody>
        {kinds.map(({ needs, count, average }, i) => (
          <tr key={needs}>
            <th scope="row">
              {KIND_NAMES[needs]} {i === 0 && hasSlowest && <b>slowest</b>}
            </th>
            <td>{count.toLocaleString('en')}</td>
            <td>{formatTime(average)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
