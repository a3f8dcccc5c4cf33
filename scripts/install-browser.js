import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findBrowser, findProgram } from './browser.js';

const run = (command) => execSync(command, { stdio: 'inherit' });
const isDebian = () => existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
const mayInstall = () => isDebian() && process.getuid?.() === 0;
const install = (packages) =>
  run(`apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${packages}`);

if (process.argv[2] === 'others') {
  const packages = 'firefox-esr webkit2gtk-driver xvfb xauth poppler-utils';
  const programs = [['firefox-esr', 'firefox'], ['WebKitWebDriver'], ['xvfb-run'], ['xauth'], ['pdftoppm']];
  const missing = programs.filter((names) => !findProgram(...names)).map(([name]) => name);
  if (missing.length > 0 && mayInstall()) install(packages);
  else if (missing.length > 0) {
    console.error(
      `Found no ${missing.join(', ')}. These tests need Linux. On Debian: sudo apt-get install ${packages}`,
    );
    process.exit(1);
  }
} else if (!findBrowser()) {
  if (mayInstall()) {
    console.log("Found no Chrome or Chromium. Installing Debian's packages…");
    install('chromium chromium-headless-shell');
  } else {
    console.log("Found no Chrome or Chromium. Installing Playwright's Chromium in your cache folder…");
    run('npx playwright-core install chromium --no-shell');
  }
}
