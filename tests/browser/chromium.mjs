import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];

/** No name resolves, so a page under test can reach no other host. */
const ARGUMENTS = [
  '--disable-background-networking',
  '--disable-quic',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
];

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
  return chromium.launch({ executablePath, args: ARGUMENTS });
}
