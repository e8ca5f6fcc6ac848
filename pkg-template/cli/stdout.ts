// Writing results so that a write that fails, even in part, is noticed.
import { writeFileSync } from 'node:fs';
import { Socket } from 'node:net';

/** Gives a function that writes to stdout until the first failure, which goes to `onFailure`. */
export function openStdout(onFailure: (error: unknown) => void): (text: string) => void {
  let hasFailed = false;
  const fail = (error: unknown) => {
    // A reader such as `head` has seen enough. Files still get written, and checks still set the exit code.
    if (!hasFailed && (error as NodeJS.ErrnoException).code !== 'EPIPE') onFailure(error);
    hasFailed = true;
  };
  process.stdout.on('error', fail);
  const isPipeOrTerminal: boolean = process.stdout instanceof Socket;
  return (text) => {
    if (hasFailed) return;
    try {
      if (isPipeOrTerminal) process.stdout.write(text);
      // Node's stream for a file drops the rest of a short write, as on a disk that fills.
      else writeFileSync(process.stdout.fd, text);
    } catch (error) {
      fail(error);
    }
  };
}
