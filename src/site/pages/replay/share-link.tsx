import { linkTo } from '../../address.ts';
import { CopyLink } from '../../ui/copy.tsx';
import { formatSharedLink } from './link.ts';
import type { Replay } from './replay.ts';

/** Copies the page's link. Where the address names a draft, the link carries its code instead. */
export function ShareLink({ replay, step }: { replay: Replay; step?: number }) {
  const link = () => new URL(linkTo('/replay', formatSharedLink(replay, step)), location.href).href;
  return <CopyLink link={link} />;
}
