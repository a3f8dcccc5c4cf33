import type { ComponentChildren } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { TARGET_RANGES } from '../../numbers/deal.ts';
import { Button, Check, Choices, TextField } from '../ui/controls.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { StoreFiles } from '../ui/store-files.tsx';
import { styleOf } from './palettes.ts';
import { PALETTES, type PaletteName } from './palettes-colors.ts';
import { DEFAULT_SETTINGS, DIFFICULTY_NAMES, LAYOUT_NAMES, type Settings, useSettings } from './settings.ts';
import { readRange, readSeconds } from './settings-text.ts';
import './settings-dialog.css';

/** Opens the settings, or `only` those that a page uses. Each change is kept as it is made. */
export function SettingsButton({ only }: { only?: readonly (keyof Settings)[] }) {
  const [settings, change] = useSettings();
  const [isOpen, setOpen] = useState(false);
  const fields = Object.entries(FIELDS).filter(([key]) => !only || only.includes(key as keyof Settings));
  return (
    <>
      <Button icon="settings" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Settings
      </Button>
      <Dialog title="Settings" open={isOpen} onClose={() => setOpen(false)}>
        <div class="settings-fields">
          {settings && fields.map(([key, Control]) => <Control key={key} settings={settings} change={change} />)}
        </div>
        <StoreFiles />
      </Dialog>
    </>
  );
}

interface Props {
  settings: Settings;
  change(changes: Partial<Settings>): void;
}

const START_MODES = { instant: 'Instant', review: 'Review', 'count-in': 'Count-in', manual: 'Manual' };
const START_HINTS = {
  instant: 'The clock runs as the target lands.',
  review: 'A short look, then the clock runs.',
  'count-in': '3, 2, 1, then the clock runs.',
  manual: 'The clock waits for Start.',
};
const LAYOUT_HINTS = {
  lines: 'A line for each step.',
  brackets: 'One expression in brackets, revealed part by part.',
  tree: 'The tiles branch together into the target.',
};

/** The control for each setting, in the dialog's order. The custom range is part of the difficulty's. */
const FIELDS = {
  seconds: TimeLimit,
  startMode: ({ settings: { startMode }, change }: Props) => (
    <Group title="Start mode" hint={START_HINTS[startMode]}>
      <Choices label="Start mode" names={START_MODES} value={startMode} onChoose={(to) => change({ startMode: to })} />
    </Group>
  ),
  difficulty: Difficulty,
  layout: ({ settings: { layout }, change }: Props) => (
    <Group title="Default layout" hint={LAYOUT_HINTS[layout]}>
      <Choices label="Default layout" names={LAYOUT_NAMES} value={layout} onChoose={(to) => change({ layout: to })} />
    </Group>
  ),
  solvable: ({ settings, change }: Props) => (
    <Check checked={settings.solvable} onCheck={(solvable) => change({ solvable })}>
      Solvable targets only
    </Check>
  ),
  sound: ({ settings, change }: Props) => (
    <Check checked={settings.sound} onCheck={(sound) => change({ sound })}>
      Sound
    </Check>
  ),
  palette: Themes,
};

function TimeLimit({ settings: { seconds }, change }: Props) {
  const [typed, setTyped] = useState<string>();
  const last = useRef(DEFAULT_SETTINGS.seconds);
  last.current = seconds ?? last.current;
  const beforeTyping = useRef(seconds);
  const error = typed === undefined ? undefined : readSeconds(typed).error;
  function type(text: string) {
    if (typed === undefined) beforeTyping.current = seconds;
    setTyped(text);
    // On the way to a bad "45x" came a good "4", which nobody meant.
    change({ seconds: readSeconds(text).seconds ?? beforeTyping.current });
  }
  function turnOff(isOff: boolean) {
    setTyped(undefined);
    change({ seconds: isOff ? null : last.current });
  }
  return (
    <TextField
      label="Time limit in seconds"
      error={error}
      inputMode="numeric"
      disabled={seconds === null}
      value={typed ?? last.current ?? ''}
      onText={type}
      onBlur={() => error || setTyped(undefined)}
    >
      <Check checked={seconds === null} onCheck={turnOff}>
        No limit
      </Check>
    </TextField>
  );
}

function Difficulty({ settings: { difficulty, range }, change }: Props) {
  const [typed, setTyped] = useState<{ min: string; max: string }>();
  const beforeTyping = useRef(range);
  const texts = typed ?? { min: String(range.min), max: String(range.max) };
  const read = readRange(texts);
  function type(end: 'min' | 'max', text: string) {
    if (!typed) beforeTyping.current = range;
    const next = { ...texts, [end]: text };
    setTyped(next);
    change({ range: readRange(next).range ?? beforeTyping.current });
  }
  const fixed = difficulty === 'custom' ? undefined : TARGET_RANGES[difficulty];
  return (
    <Group title="Difficulty" hint={fixed && `Targets from ${fixed.min} to ${fixed.max}.`}>
      <Choices
        label="Difficulty"
        names={DIFFICULTY_NAMES}
        value={difficulty}
        onChoose={(to) => change({ difficulty: to })}
      />
      {!fixed && (
        <div class="settings-range">
          {(['min', 'max'] as const).map((end) => (
            <TextField
              key={end}
              label={end === 'min' ? 'Lowest target' : 'Highest target'}
              error={read[end]}
              inputMode="numeric"
              value={texts[end]}
              onText={(text) => type(end, text)}
              onBlur={() => read.range && setTyped(undefined)}
            />
          ))}
        </div>
      )}
    </Group>
  );
}

function Themes({ settings, change }: Props) {
  const group = useId();
  return (
    <fieldset class="settings-themes">
      <legend>Theme</legend>
      {(Object.keys(PALETTES) as PaletteName[]).map((palette) => (
        <label key={palette} style={styleOf(palette)}>
          <span class="swatch" aria-hidden="true">
            <b>75</b>
            <b>3</b>
            <b>952</b>
          </span>
          <input
            type="radio"
            name={group}
            checked={palette === settings.palette}
            onChange={() => change({ palette })}
          />
          {PALETTES[palette].title}
        </label>
      ))}
    </fieldset>
  );
}

function Group({ title, hint, children }: { title: string; hint?: string; children: ComponentChildren }) {
  return (
    <div class="settings-group">
      <h3>{title}</h3>
      {children}
      {hint && <p class="hint">{hint}</p>}
    </div>
  );
}
