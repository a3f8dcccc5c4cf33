import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { adoptAddress, linkTo, readAddress } from './address.ts';
import logo from './logo.svg';
import { PageMenu } from './page-menu.tsx';
import { ROUTES } from './routes.ts';
import { changePlace } from './scroll-places.ts';
import { Announcements } from './ui/announcements.tsx';
import { Button } from './ui/icon.tsx';
import { StorageNotice } from './ui/storage-notice.tsx';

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
