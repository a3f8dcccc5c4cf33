import { parse } from 'node:path';
import type { Command } from 'commander';
import { recordTheme } from '../../board/record-theme.ts';
import type { Theme } from '../../board/theme.ts';
import { reef } from '../../board/themes/reef/index.ts';
import type { Drawing } from '../../drawing/scene.ts';
import { SECONDS } from '../../run/limits.ts';
import { counted } from '../../text/plural.ts';
import { badArgument } from '../../turtle/arguments.ts';
import { chooseSeconds, repeated, timeoutOption } from '../flags.ts';
import { chooseTheme, drawFile } from '../own-code.ts';
import { print } from '../terminal.ts';

interface MarkdownFlags {
  check?: boolean;
  code?: boolean;
  theme?: string[];
  drawing?: string[];
  out?: string;
  timeout?: string;
}

export const EXAMPLES = {
  'markdown README.md docs/': 'draw each turtleboard fence, and show its picture after it',
  'markdown lesson.md --code --theme space.ts': 'run fences of code too, and know "theme: space"',
  'markdown README.md docs/ --code --check': 'change nothing, and exit with 1 if anything is out of date',
};

export function define(command: Command): void {
  command
    .description("keep the pictures of Markdown files' turtleboard fences up to date")
    .argument('<files...>', 'Markdown files, or folders of them')
    .option('--check', 'change nothing, and exit with 1 unless every picture is known to be up to date')
    .option('--code', 'run fences of code; JavaScript has your permissions')
    .option('--theme <file>', "a theme that specs may call by its file's name; can be repeated", repeated)
    .option('--drawing <file>', 'the same for a turtle program or a drawing', repeated)
    .option('--out <folder>', 'where the pictures go; "pictures" beside each file unless given')
    .option(...timeoutOption(`${SECONDS.fence} for a fence, and no limit for a file`))
    .action(updatePictures);
}

async function updatePictures(paths: string[], flags: MarkdownFlags): Promise<void> {
  const { planChanges, makeChanges } = await import('../markdown/changes.ts');
  const seconds = chooseSeconds(flags);
  // The reef is drawn once, and not for each board.
  const themes: Record<string, Theme> = { reef: recordTheme(reef) };
  for (const [name, file] of byName(flags.theme)) themes[name] = await chooseTheme(file, { seconds });
  const [drawings, animatedDrawings]: Record<string, Drawing>[] = [{}, {}];
  for (const [name, file] of byName(flags.drawing)) {
    const { kind, drawing } = await drawFile(file, false, { seconds });
    drawings[name] = drawing;
    // A program is run a second time, with its turtle walking, for the fences that are animated.
    animatedDrawings[name] = kind === 'program' ? (await drawFile(file, true, { seconds })).drawing : drawing;
  }
  const named = { themes, drawings, animatedDrawings, seconds };
  const { changes, missing, count, skipped } = planChanges(paths, { named, code: flags.code, out: flags.out });
  for (const file of missing) print(`${file} is missing, and only --code can draw it`);
  if (!flags.check) makeChanges(changes);
  else if (changes.length > 0) {
    for (const { file, content, isNew } of changes) {
      print(`${file} is ${content === undefined ? 'no longer used' : isNew ? 'missing' : 'out of date'}`);
    }
    print('Run this command without --check, and commit what it changes.');
  }
  if (skipped > 0)
    print(`Not ${flags.check ? 'checked' : 'drawn'}: ${counted(skipped, 'picture')}. The warnings say why.`);
  else if (changes.length === 0) print(`Up to date: ${counted(count, 'picture')}.`);
  if (flags.check && changes.length + skipped > 0) process.exitCode = 1;
}

function byName(files: string[] = []): Map<string, string> {
  const named = new Map<string, string>();
  for (const file of files) {
    const { name } = parse(file);
    if (named.has(name)) throw badArgument(`Two files would both be called "${name}". Rename one.`);
    named.set(name, file);
  }
  return named;
}
