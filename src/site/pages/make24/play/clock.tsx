import { useLayoutEffect, useState } from 'preact/hooks';
import { attemptAt, isPaused, type Session } from './session.ts';
import { clockText } from './wording.ts';

/** The time played. It wakes only when the second changes. */
export function Clock({ session }: { session: Session }) {
  const [ticks, setTicks] = useState(0);
  const { milliseconds } = attemptAt(session, performance.now());
  useLayoutEffect(() => {
    if (isPaused(session)) return;
    const timer = setTimeout(() => setTicks(ticks + 1), 1000 - (milliseconds % 1000));
    return () => clearTimeout(timer);
  });
  return (
    <p class="m24-clock" role="timer" aria-label="Time played">
      {clockText(milliseconds)}
    </p>
  );
}
