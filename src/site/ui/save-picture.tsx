import { useEffect, useRef, useState } from 'preact/hooks';
import { duration, frameAt } from '../../drawing/frame.ts';
import { type Drawing, stepAt } from '../../drawing/scene.ts';
import { messageOf } from '../../error.ts';
import type { Player } from '../../player/player.ts';
import { toSVG } from '../../render/svg/to-svg.ts';
import { atStep } from '../../spec/at-step.ts';
import { notify } from './announcements.tsx';
import { Button } from './controls.tsx';
import { fetchPart } from './fetch-part.ts';
import { download } from './files.tsx';
import { usePalette } from './preferences.ts';

interface Props {
  /** It has no extension, and may hold a user's text. */
  name: string;
  /** Only an SVG can be `'auto'`. The other formats then take the page's palette. */
  look: { palette: 'light' | 'dark' | 'auto'; scale?: number; loop?: boolean };
}

const stemOf = (name: string) => name.replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, 80);

/** The encoders are fetched when they are first wanted. */
const loadEncoders = () => fetchPart('makes this file', import('../../render/files/page-files.ts'));

function useRasterLook(look: Props['look']) {
  const pagePalette = usePalette();
  return { ...look, palette: look.palette === 'auto' ? pagePalette : look.palette };
}

/** The still picture that any page saves: the finished one during play, and when paused the last whole step. */
export function pictureToSave(drawing: Drawing, player: Player | undefined): Drawing {
  if (!player || player.playing || player.time >= duration(drawing)) return drawing;
  if (drawing.markers.length === 0) return frameAt(drawing, player.time);
  const step = stepAt(drawing, player.time);
  return step === drawing.markers.length ? drawing : atStep(drawing, { step });
}

/** Buttons that save a still picture. */
export function SavePicture({ name, look, picture }: Props & { picture(): Drawing }) {
  const { palette, scale = 1 } = useRasterLook(look);
  const svg = () => download(`${stemOf(name)}.svg`, 'image/svg+xml', toSVG(picture(), look));
  async function png() {
    const drawing = picture();
    const { toPNG } = await loadEncoders();
    download(`${stemOf(name)}.png`, 'image/png', await toPNG(drawing, { palette, scale: 2 * scale }));
  }
  return (
    <>
      <SaveButton format="PNG" save={png} />
      <SaveButton format="SVG" save={svg} />
    </>
  );
}

export function SaveAnimatedSVG({ name, look, drawing }: Props & { drawing: Drawing }) {
  const svg = () => toSVG(drawing, { ...look, animated: true });
  const save = () => download(`${stemOf(name)}-animated.svg`, 'image/svg+xml', svg());
  return <SaveButton format="Animated SVG" save={save} />;
}

/** A GIF takes a while, so this shows how far it has got and can cancel it. */
export function SaveGIF({ name, look, drawing }: Props & { drawing: Drawing }) {
  const options = useRasterLook(look);
  const [share, setShare] = useState<number>();
  const running = useRef<AbortController | undefined>(undefined);
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => () => running.current?.abort(), []);

  async function save() {
    if (running.current) return;
    running.current = new AbortController();
    const { signal } = running.current;
    setShare(0);
    try {
      const { toGIF } = await loadEncoders();
      const bytes = await toGIF(drawing, { ...options, signal, onProgress: setShare });
      if (!signal.aborted) download(`${stemOf(name)}.gif`, 'image/gif', bytes);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      running.current = undefined;
      setShare(undefined);
    }
  }
  function cancel() {
    running.current?.abort();
    button.current?.focus();
    notify('The GIF was canceled.');
  }

  return (
    <>
      <SaveButton format="GIF" save={save} button={button} />
      {share !== undefined && (
        <div class="progress">
          <progress aria-label="Making the GIF" value={share} />
          <Button onClick={cancel}>Cancel</Button>
        </div>
      )}
    </>
  );
}

interface ButtonProps {
  format: string;
  save(): void | Promise<void>;
  button?: { current: HTMLButtonElement | null };
}

function SaveButton({ format, save, button }: ButtonProps) {
  async function click() {
    try {
      await save();
    } catch (error) {
      notify(messageOf(error));
    }
  }
  return (
    <Button icon="save" ref={button} aria-label={`Save ${format}`} onClick={click}>
      {format}
    </Button>
  );
}
