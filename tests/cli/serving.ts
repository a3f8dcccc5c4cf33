import { spawn } from 'node:child_process';
import { onTestFinished } from 'vitest';

/** Runs `serve` on a free port until the test ends, and gives its address. */
export function startServing(command) {
  const server = spawn(process.execPath, [command, 'serve', '--port', '0'], { stdio: ['ignore', 'pipe', 'inherit'] });
  onTestFinished(() => server.kill());
  return new Promise((resolve, reject) => {
    server.stdout.once('data', (words) => resolve(/http\S+/.exec(words)[0]));
    server.once('exit', (code) => reject(new Error(`serve ended with ${code}`)));
  });
}
