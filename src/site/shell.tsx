import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import logo from './logo.svg';
import { ROUTES } from './routes.ts';
import { adoptAddress, linkTo, readAddress } from './ui/address.ts';
import { Announcements } from './ui/announcements.tsx';
import { Button } from './ui/controls.tsx';
import { StorageNotice } from './ui/store-files.tsx';

// A page is made after its address changes, which is too late for the browser to scroll it back by itself.

const places = new Map<string, number>();

history.scrollRestoration = 'manual';

/** Notes how far down the reader left a page, and gives where the next one starts: at its old place after Back. */
function changePlace({ oldURL, newURL }: HashChangeEvent): number {
  places.set(oldURL, scrollY);
  return history.state?.wasShown ? (places.get(newURL) ?? 0) : 0;
}

/** The masthead, and under it the page that the address names. */
export function Shell() {
  const [shown, setShown] = useState<{ path: string; page: VNode; top?: number }>();
  const main = useRef<HTMLElement>(null);

  useEffect(() => {
    let visits = 0;
    async function follow(change?: HashChangeEvent) {
      const visit = ++visits;
      const top = change && changePlace(change);
      const { path, query } = readAddress();
      const page = await openPage(path, query, visit);
      if (visit !== visits) return;
      adoptAddress();
      setShown({ path, page, top });
    }
    follow();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  useLayoutEffect(() => {
    if (shown?.top === undefined) return;
    scrollTo(0, shown.top);
    // A page may have put the focus on a control of its own.
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
  }, [shown]);

  useEffect(() => {
    const route = ROUTES.find(({ path }) => path === shown?.path);
    document.title = route ? `${route.title} · Turtleboard` : 'Turtleboard';
  }, [shown?.path]);

  return (
    <>
      <header class="masthead">
        <Button class="skip" onClick={() => main.current?.focus()}>
          Skip the menu
        </Button>
        <a class="brand" href={linkTo('/')}>
          <img src={logo} alt="" width="43" height="36" />
          Turtleboard
        </a>
        <PageMenu current={shown?.path} />
      </header>
      <StorageNotice />
      <main ref={main} tabIndex={-1}>
        {shown?.page}
      </main>
      <Announcements />
    </>
  );
}

async function openPage(path: string, query: URLSearchParams, visit: number): Promise<VNode> {
  const route = ROUTES.find((known) => known.path === path);
  if (!route) {
    return (
      <section class="dead-end">
        <h1>There is no page at #{path}</h1>
        <a class="button primary" href={linkTo('/')}>
          Go to the gallery
        </a>
      </section>
    );
  }
  try {
    const { default: Page } = await route.load();
    return <Page key={visit} query={query} />;
  } catch (error) {
    return (
      <section class="dead-end">
        <h1>The {route.title} page did not load</h1>
        <p>{String(error)}</p>
        <Button class="primary" onClick={() => location.reload()}>
          Try again
        </Button>
      </section>
    );
  }
}

/** A link to each page. Where they do not all fit they scroll sideways, with the current one in the middle. */
function PageMenu({ current }: { current?: string }) {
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
