#!/usr/bin/env node
// Imported late, so that no shared code is bundled into this file: a thread that imported it would run the command again.
const { run } = await import('../cli/commands/program.ts');

run(process.argv);

export {};
