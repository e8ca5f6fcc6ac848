#!/usr/bin/env node
// The `slotmath` command. A call into the engine holds its thread until it ends, so the subcommand runs on a thread of
// its own, and this one stays free to show progress and to stop on Ctrl-C.
import { buffer } from 'node:stream/consumers';
import { Worker } from 'node:worker_threads';
import { discard } from './draft.js';
import { systemReason } from './failure.js';
import { type Draft, INTERRUPTED, type Message, type StdinReply } from './main-thread.js';
import { ProgressLine } from './progress-line.js';
import { openStdout } from './stdout.js';
import { printable } from './terminal.js';

const INTERRUPTIONS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const handled = new Int32Array(new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT));
const command = new Worker(new URL('./dispatch.js', import.meta.url), {
  argv: process.argv.slice(2),
  // Flags of Node itself, such as --import, would take effect twice.
  execArgv: [],
  workerData: handled,
});
const progress = new ProgressLine();
const writeStdout = openStdout((error) => fail(`Cannot write the output: ${systemReason(error)}.`));
const drafts: Draft[] = [];
let isHeld = false;
let isDeferring = false;
let heldSignal: NodeJS.Signals | undefined;

function fail(message: string): void {
  progress.clear();
  process.stderr.write(`error: ${printable(message)}\n`);
  process.exitCode ||= 1;
}

function cleanUp(): void {
  progress.stop();
  for (const draft of drafts.splice(0)) {
    try {
      discard(draft);
    } catch (error) {
      fail(`Cannot remove ${draft.path}: ${systemReason(error)}.`);
    }
  }
}

/** Dies of the signal, so that a shell knows to stop its script too. */
function die(signal: NodeJS.Signals): void {
  process.off(signal, interrupt);
  process.kill(process.pid, signal);
}

function interrupt(signal: NodeJS.Signals): void {
  if (isDeferring && signal === 'SIGINT') {
    isDeferring = false;
    Atomics.store(handled, INTERRUPTED, 1);
    progress.clear();
    process.stderr.write('Stopping with the best so far. Ctrl-C again gives that up.\n');
    process.once('exit', () => die(signal));
    return;
  }
  heldSignal = signal;
  if (isHeld) return;
  cleanUp();
  die(signal);
}

async function forwardStdin(): Promise<void> {
  // The user may be typing.
  progress.stop();
  const reply: StdinReply = await buffer(process.stdin).then(
    (bytes) => ({ bytes }),
    ({ code, errno, message }) => ({ failure: { code, errno, message } }),
  );
  command.postMessage(reply);
  progress.start();
}

function handle(message: Message): void {
  switch (message.kind) {
    case 'stdout':
      progress.clear();
      writeStdout(message.text);
      break;
    case 'stderr':
      progress.clear();
      process.stderr.write(message.text);
      break;
    case 'stdin':
      void forwardStdin();
      break;
    case 'progress':
      progress.set(message.label, message.share);
      break;
    case 'draft':
      drafts.push(message.draft);
      break;
    case 'hold':
      isHeld = true;
      break;
    case 'release':
      isHeld = false;
      if (heldSignal) interrupt(heldSignal);
      break;
    case 'defer':
      isDeferring = true;
      break;
    case 'done':
      progress.stop();
      break;
  }
}

command.on('message', (message: Message) => {
  handle(message);
  Atomics.add(handled, 0, 1);
  Atomics.notify(handled, 0);
});
command.on('error', (error) => fail(error.message));
command.on('exit', (code) => {
  isHeld = false;
  cleanUp();
  if (code !== 0) process.exitCode = code;
});
for (const signal of INTERRUPTIONS) process.on(signal, interrupt);
process.stderr.on('error', () => {});
progress.start();
