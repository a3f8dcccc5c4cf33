import { linkTo } from '../address.ts';
import { CopyButton } from '../parts/copy.tsx';
import { formatSharedLink } from './link.ts';
import type { Replay } from './replay.ts';

/** Copies the page's link. Where the address names a draft, the link carries its code instead. */
export function ShareLink({ replay, step }: { replay: Replay; step?: number }) {
  const isLocal = /^(|(.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(location.hostname);
  const done = isLocal ? 'Link copied. It is a local address, so it works only on this computer.' : 'Link copied.';
  const link = () => new URL(linkTo('/replay', formatSharedLink(replay, step)), location.href).href;
  return <CopyButton label="Copy link" text={link} done={done} />;
}
