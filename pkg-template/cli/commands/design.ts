import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { defineCommand } from '../command.js';
import { Failure, systemReason } from '../failure.js';
import { note, print } from '../terminal.js';
import { port } from '../values.js';

const FILES = fileURLToPath(new URL('../../designer', import.meta.url));
const LOOPBACK = '127.0.0.1';
/** Browsers keep the autosave by origin, so the port should be the same every time. */
const USUAL_PORT = 7568;

async function serve(port: number): Promise<number> {
  // `dev` looks at the disk on each request, so that a rebuild or an upgrade shows on reload.
  const server = createServer(sirv(FILES, { dev: true, etag: true })).listen(port, LOOPBACK);
  await once(server, 'listening');
  return (server.address() as AddressInfo).port;
}

async function serveOnUsualPort(): Promise<number> {
  try {
    return await serve(USUAL_PORT);
  } catch {
    note(`Port ${USUAL_PORT} is taken. Work that was autosaved there will not show on this one.`);
    return serve(0);
  }
}

function openInBrowser(url: string): void {
  const openers: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };
  spawn(openers[process.platform] ?? 'xdg-open', [url], { stdio: 'ignore', detached: true })
    .on('error', () => note('Open that address in a browser.'))
    .unref();
}

export default defineCommand({
  summary: 'Open the designer in a browser',
  operands: [],
  flags: {
    port: { takes: port, help: `the port on ${LOOPBACK}; 0 picks a free one (default: ${USUAL_PORT})` },
    'no-open': { help: 'only print the address' },
  },
  async run(flags) {
    const listening = flags.port === undefined ? serveOnUsualPort() : serve(flags.port);
    const actualPort = await listening.catch((error) => {
      throw new Failure(`Cannot listen on port ${flags.port ?? 0}: ${systemReason(error)}. Try --port 0.`);
    });
    const url = `http://${LOOPBACK}:${actualPort}/`;
    note('The designer is at the address below. Ctrl-C stops it.');
    print(url);
    if (!flags['no-open']) openInBrowser(url);
  },
});
