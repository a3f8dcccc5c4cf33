import type { Drawing } from '../../drawing/scene.ts';
import { toPNG } from '../../render/page-files.ts';
import { toSVG } from '../../render/svg/to-svg.ts';
import { notify } from './announcements.tsx';
import { messageOf } from './field.tsx';
import { Icon } from './icon.tsx';
import { usePalette } from './preferences.ts';

/** Hands the reader a file. */
export function download(name: string, type: string, content: string | Uint8Array): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Some browsers read the address only after asking where to save.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Buttons that save a picture in the page's palette. `name` has no extension, and may hold a user's text. */
export function SavePicture({ name, picture }: { name: string; picture(): Drawing }) {
  const palette = usePalette();
  const stem = name.replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, 80);
  async function save(format: string) {
    try {
      if (format === 'SVG') download(`${stem}.svg`, 'image/svg+xml', toSVG(picture(), { palette }));
      else download(`${stem}.png`, 'image/png', await toPNG(picture(), { palette, scale: 2 }));
    } catch (error) {
      notify(messageOf(error));
    }
  }
  return (
    <>
      {['PNG', 'SVG'].map((format) => (
        <button key={format} type="button" onClick={() => save(format)}>
          <Icon name="save" />
          Save {format}
        </button>
      ))}
    </>
  );
}
