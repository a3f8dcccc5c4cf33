import { useEffect, useState } from 'preact/hooks';

const dark = matchMedia('(prefers-color-scheme: dark)');
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** The palette that matches the page, now and when the reader's system changes. */
export function usePalette(): 'light' | 'dark' {
  const [isDark, setDark] = useState(dark.matches);
  useEffect(() => {
    const update = () => setDark(dark.matches);
    update();
    dark.addEventListener('change', update);
    return () => dark.removeEventListener('change', update);
  }, []);
  return isDark ? 'dark' : 'light';
}

/** Whether a picture may start moving before the reader presses Play. */
export function mayMove(): boolean {
  return !reducedMotion.matches;
}
