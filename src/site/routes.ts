import type { Page } from './ui/address.ts';

interface Route {
  path: string;
  title: string;
  load(): Promise<{ default: Page }>;
}

/** Each page is one folder and one line here, in the order of the menu. */
export const ROUTES: readonly Route[] = [
  { path: '/', title: 'Gallery', load: () => import('./pages/gallery/index.tsx') },
  { path: '/learn', title: 'Learn', load: () => import('./pages/learn/index.tsx') },
  { path: '/replay', title: 'Replay', load: () => import('./pages/replay/index.tsx') },
  { path: '/studio', title: 'Studio', load: () => import('./pages/studio/index.tsx') },
  { path: '/diagrams', title: 'Diagrams', load: () => import('./pages/diagrams/index.tsx') },
  { path: '/classroom', title: 'Classroom', load: () => import('./pages/classroom/index.tsx') },
  { path: '/versus', title: 'Versus', load: () => import('./pages/versus/index.tsx') },
  { path: '/make24', title: 'Make 24', load: () => import('./pages/make24/index.tsx') },
];
