import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findBrowser } from './browser.js';

const run = (command) => execSync(command, { stdio: 'inherit' });
const isDebian = () => existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));

if (!findBrowser()) {
  if (isDebian() && process.getuid?.() === 0) {
    console.log("Found no Chrome or Chromium. Installing Debian's chromium package…");
    run('apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium');
  } else {
    console.log("Found no Chrome or Chromium. Installing Playwright's Chromium in your cache folder…");
    run('npx playwright-core install chromium --no-shell');
  }
}
