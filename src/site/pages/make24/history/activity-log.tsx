import { useState } from 'preact/hooks';
import { formatMoment } from '../../../ui/dates.ts';
import { Button } from '../../../ui/icon.tsx';
import { useLog } from '../records/hooks.ts';

const PAGE_SIZE = 50;

/** What has happened to a history, latest first. */
export function ActivityLog({ history }: { history: string }) {
  const latest = useLog(history);
  const [length, setLength] = useState(PAGE_SIZE);
  if (!latest) return null;
  if (latest.length === 0) return <p class="hint">Nothing has happened yet. Finish a game, and it is noted here.</p>;
  return (
    <div class="stack">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard */}
      <ol class="activity" aria-label="Latest first" tabIndex={0}>
        {latest.slice(0, length).map(({ id, at, text }) => (
          <li key={id}>
            <time dateTime={new Date(at).toISOString()}>{formatMoment(at)}</time> <span>{text}</span>
          </li>
        ))}
      </ol>
      {length < latest.length && <Button onClick={() => setLength(2 * length)}>Show older</Button>}
    </div>
  );
}
