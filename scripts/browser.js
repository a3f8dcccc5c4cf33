import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];
const WINDOWS_FOLDERS = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap(
  (name) => process.env[name] ?? [],
);
const USUAL_PLACES = [
  '/usr/bin/chromium',
  '/snap/bin/chromium',
  '/opt/google/chrome/chrome',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  ...WINDOWS_FOLDERS.map((folder) => join(folder, 'Google/Chrome/Application/chrome.exe')),
];

const onPath = (names) =>
  (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));

/** The path of a program that goes by one of these names, or undefined if none is installed. */
export const findProgram = (...names) => onPath(names).find(existsSync);

/** The path of Chrome or Chromium, or undefined if this computer has neither. */
export function findBrowser() {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH) {
    if (!existsSync(CHROME_PATH)) throw new Error(`CHROME_PATH is ${CHROME_PATH}, but there is no such file.`);
    return CHROME_PATH;
  }
  return [...onPath(NAMES), ...USUAL_PLACES, chromium.executablePath()].find(existsSync);
}

/** Chromium without its windows, in which the tests cost a fifth less. Failing that, it is the whole browser. */
export const findHeadlessShell = () =>
  (!process.env.CHROME_PATH && findProgram('chromium-headless-shell')) || findBrowser();

export function launchBrowser(flags = [], executablePath = findBrowser()) {
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic', ...flags] });
}
