import { useCallback, useRef } from 'preact/hooks';
import { Button } from '../ui/controls.tsx';
import { useSettings } from './settings.ts';

type SoundName = 'reveal' | 'tick' | 'time-up' | 'correct';

type Note = [hertz: number, start: number, seconds: number, volume: number];

const SOUNDS: Record<SoundName, Note[]> = {
  reveal: [
    [392, 0, 0.09, 0.2],
    [587, 0.04, 0.14, 0.15],
  ],
  tick: [[1100, 0, 0.05, 0.12]],
  'time-up': [
    [440, 0, 0.25, 0.3],
    [349, 0.22, 0.25, 0.3],
    [262, 0.44, 1.2, 0.3],
    [131, 0.44, 1.2, 0.25],
  ],
  correct: [
    [523, 0, 0.25, 0.2],
    [659, 0.1, 0.25, 0.2],
    [784, 0.2, 0.25, 0.2],
    [1047, 0.3, 0.7, 0.2],
  ],
};

let audio: AudioContext | undefined;

/** Plays a sound, unless sound is off. The function stays the same, so a timer may hold on to it. */
export function useSound(): (name: SoundName) => void {
  const [settings] = useSettings();
  const isOn = useRef(false);
  isOn.current = settings?.sound ?? false;
  return useCallback((name) => {
    if (isOn.current) play(name);
  }, []);
}

function play(name: SoundName): void {
  // Before the first click a browser holds sounds back, and would then play them all at once.
  if (!globalThis.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  if (audio.state === 'suspended') audio.resume();
  for (const [frequency, start, seconds, volume] of SOUNDS[name]) {
    const from = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, from)
      .linearRampToValueAtTime(volume, from + 0.008)
      .exponentialRampToValueAtTime(0.001, from + seconds);
    tone.connect(envelope).connect(audio.destination);
    tone.start(from);
    tone.stop(from + seconds);
  }
}

/** Turns sound off, or on again, with one click. */
export function SoundButton() {
  const [settings, change] = useSettings();
  const isOn = settings?.sound ?? true;
  return (
    <Button
      icon={isOn ? 'sound' : 'silent'}
      class="round"
      aria-label="Sound"
      aria-pressed={isOn}
      title={isOn ? 'Turn sound off' : 'Turn sound on'}
      onClick={() => change({ sound: !isOn })}
    />
  );
}
