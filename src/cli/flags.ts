// Flags that several commands share.

import type { Command } from 'commander';
import { oneOf, quote } from '../error.ts';
import { SECONDS } from '../run/limits.ts';
import { badArgument } from '../turtle/arguments.ts';

type Option = readonly [flags: string, description: string];

export const RULES_OPTION: Option = ['--rules <name>', 'countdown (the default) or make24'];
export const TARGET_OPTION: Option = ['--target <number>', 'the number to make; 24 under make24 unless given'];
export const SHOW_OPTION: Option = ['--show <layout>', 'the picture for -o: tree (the default), lines or brackets'];
export const GENERATOR_OPTION: Option = [
  '--generator <name>',
  "turtleboard (the default), or python for the assignment's games",
];

export function timeoutOption(defaults = 'there is no limit'): Option {
  return ['--timeout <seconds>', `stop code that runs for longer than this; unless given, ${defaults}`];
}

export function chooseSeconds({ timeout }: { timeout?: string }): number | undefined {
  const seconds = Number(timeout);
  if (timeout === undefined) return undefined;
  if (seconds > 0 && seconds <= SECONDS.most) return seconds;
  throw badArgument(
    `--timeout must be a number of seconds, above 0 and up to ${SECONDS.most}, but got ${quote(timeout)}.`,
  );
}

/** A flag's value, in small letters or capitals. Without one, it is the first of the choices. */
export function choose<Choice extends string>(
  flag: string,
  text: string | undefined,
  choices: readonly Choice[],
): Choice {
  return oneOf(flag, text?.toLowerCase() ?? choices[0], choices);
}

export const chooseLayout = (name?: string) => choose('--show', name, ['tree', 'lines', 'brackets']);

/** For Commander: gathers the values of a flag that can be given several times. */
export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** Of any other flag Commander would keep the last value, and say nothing of the rest. */
export function refuseRepeats(command: Command): void {
  const settings = new Map<string, string>();
  for (const option of command.options.filter(({ parseArg }) => parseArg !== repeated)) {
    command.on(`option:${option.name()}`, (value?: string | null) => {
      const given = [option.long, value ?? []].flat().join(' ');
      const earlier = settings.get(option.attributeName()) ?? given;
      if (earlier !== given) {
        throw badArgument(
          `${command.name()} was given both "${earlier}" and "${given}", and can use only one. Keep one.`,
        );
      }
      settings.set(option.attributeName(), given);
    });
  }
}
