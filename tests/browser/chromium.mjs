import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];

/** Starts the Chromium on PATH, or the one that `CHROMIUM` names. */
export function launchChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  const executablePath = process.env.CHROMIUM ?? onPath;
  if (!executablePath) {
    throw new Error(
      'No Chromium on PATH. Install one (`apt-get install chromium`, `brew install --cask chromium`), ' +
        'or set CHROMIUM to the path of a Chrome that you have.',
    );
  }
  return chromium.launch({ executablePath, args: ['--disable-background-networking', '--disable-quic'] });
}
