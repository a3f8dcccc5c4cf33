// Flags that are given more than once.
import type { Command } from 'commander';
import { TurtleboardError } from '../error.ts';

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
        const message = `${command.name()} was given both "${earlier}" and "${given}", and can use only one. Keep one.`;
        throw new TurtleboardError('bad-argument', message);
      }
      settings.set(option.attributeName(), given);
    });
  }
}
