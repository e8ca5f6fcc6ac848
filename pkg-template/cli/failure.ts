import { getSystemErrorMap } from 'node:util';

/** A failure whose message says all that the user needs. */
export class Failure extends Error {
  readonly exitCode: number = 1;
}

/** The command line itself is wrong. */
export class UsageFailure extends Failure {
  override readonly exitCode = 2;
}

/** "no such file or directory", without the code and the system call that Node adds. */
export function systemReason(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}
