// Flags that several commands share.

import type { Command } from 'commander';
import { oneOf, quote, TurtleboardError } from '../error.ts';
import type { Range } from '../numbers/puzzle.ts';
import { SECONDS } from '../run/limits.ts';
import { numberIn, rangeIn } from '../text/typed.ts';
import { badArgument } from '../turtle/arguments.ts';

type Option = readonly [flags: string, description: string];

export const RULES_OPTION: Option = ['--rules <name>', 'countdown (the default) or make24'];
export const TARGET_OPTION: Option = ['--target <number>', 'the number to make; 24 under make24 unless given'];
export const SHOW_OPTION: Option = ['--show <layout>', 'the picture for -o: tree (the default), lines or brackets'];
export const PAPER_OPTION: Option = ['--paper <size>', 'a4 (the default) or letter'];
export const NO_OUTCOME_OPTION: Option = ['--no-outcome', 'leave out who won, from the picture, the text and the JSON'];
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

export const choosePaper = (name?: string) => choose('--paper', name, ['a4', 'letter']);
export const chooseLayout = (name?: string) => choose('--show', name, ['tree', 'lines', 'brackets']);

/** One number is a range of one. */
const spanIn = (text: string): Range => rangeIn(text) ?? { min: numberIn(text), max: numberIn(text) };
const isWhole = ({ min, max }: Range): boolean => Number.isInteger(min) && Number.isInteger(max);
export const sizeOf = (spans: Range[]): number => spans.reduce((sum, { min, max }) => sum + max - min + 1, 0);

export function wholeRange(flag: string, text: string, example: string): Range {
  const { min, max } = spanIn(text);
  if (!isWhole({ min, max })) {
    throw badArgument(`${flag} takes whole numbers, such as ${example}, but got ${quote(text)}.`);
  }
  if (min > max) throw badArgument(`${flag} runs from the smaller number to the larger. Did you mean ${max}-${min}?`);
  return { min, max };
}

/** The seeds of a list such as 2,13,7 or 1-5,9, in the order given. */
export function parseSeeds(list: string, most: number): string[] {
  return parseSeedSpans(list, most).flatMap((span) =>
    Array.from({ length: sizeOf([span]) }, (_, i) => String(span.min + i)),
  );
}

/** The same as ranges, since a search may try millions. */
export function parseSeedSpans(list: string, most: number): Range[] {
  // No seed starts with a zero, so the comma in 1-10,000 can only mark thousands.
  const spans = list.split(/,(?!0\d\d)/).map((item) => {
    if (!item.trim()) throw badArgument(`--seeds has an empty item in ${quote(list)}. Write a list such as 1-5,9.`);
    const span = wholeRange('--seeds', item, '2,13,7 or 1-5,9');
    if (!/(?<![\d,])0\d/.test(item)) return span;
    throw badArgument(`--seeds are plain numbers, and 007 is another seed than 7. Leave out the zeros.`);
  });
  const sorted = spans.toSorted((a, b) => a.min - b.min);
  const repeat = sorted.find(({ min }, i) => i > 0 && min <= sorted[i - 1].max);
  if (repeat) throw badArgument(`--seeds has the seed ${repeat.min} twice. Give each seed once.`);
  if (sizeOf(spans) <= most) return spans;
  const [limit, count] = [most, sizeOf(spans)].map((number) => number.toLocaleString('en'));
  throw new TurtleboardError('too-large', `--seeds takes at most ${limit} seeds, and this list has ${count}.`);
}

/** For Commander: gathers the values of a flag that can be given several times. */
export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function givenTwice(command: string, earlier: string, later: string): Error {
  return badArgument(`${command} was given both "${earlier}" and "${later}", and can use only one. Keep one.`);
}

export const WITH_OPTION = [
  '--with <file>',
  "put a file beside each of a class's programs; you can give several",
  repeated,
] as const;

/** Of any other flag Commander would keep the last value, and say nothing of the rest. */
export function refuseRepeats(command: Command): void {
  const settings = new Map<string, string>();
  for (const option of command.options.filter(({ parseArg }) => parseArg !== repeated)) {
    command.on(`option:${option.name()}`, (value?: string | null) => {
      const given = [option.long, value ?? []].flat().join(' ');
      const earlier = settings.get(option.attributeName()) ?? given;
      if (earlier !== given) throw givenTwice(command.name(), earlier, given);
      settings.set(option.attributeName(), given);
    });
  }
}
