import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { linkTo } from './address.ts';
import { ROUTES } from './routes.ts';

/** A link to each page. Where they do not all fit they scroll sideways, with the current one in the middle. */
export function PageMenu({ current }: { current?: string }) {
  const menu = useRef<HTMLElement>(null);
  const [edges, setEdges] = useState('');

  function markEdges() {
    const { scrollLeft, scrollWidth, clientWidth } = menu.current as HTMLElement;
    const beyond = [scrollLeft > 1 && 'has-before', scrollLeft + clientWidth < scrollWidth - 1 && 'has-after'];
    setEdges(beyond.filter(Boolean).join(' '));
  }
  useLayoutEffect(() => {
    const nav = menu.current as HTMLElement;
    const link = nav.querySelector('[aria-current]');
    const watcher = new ResizeObserver(() => {
      if (link) nav.scrollLeft += middleOf(link) - middleOf(nav);
      markEdges();
    });
    // The link changes size when its font arrives.
    for (const element of [nav, link]) if (element) watcher.observe(element);
    return () => watcher.disconnect();
  }, [current]);

  return (
    <nav aria-label="Pages" class={edges} ref={menu} onScroll={markEdges}>
      {ROUTES.map(({ path, title }) => (
        <a key={path} href={linkTo(path)} aria-current={path === current ? 'page' : undefined}>
          {title}
        </a>
      ))}
    </nav>
  );
}

function middleOf(element: Element): number {
  const { left, width } = element.getBoundingClientRect();
  return left + width / 2;
}
