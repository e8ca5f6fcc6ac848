// The issues that a command reports: each once, with its place in words, and fatal under --strict.
import jsonc from 'jsonc-parser';
import { issueLines, plural } from '../format.js';
import type { Issue } from '../node.js';
import { Failure } from './failure.js';
import { note } from './terminal.js';

let isStrict = false;
let designText = () => '';
const shown = new Set<string>();

export function setStrict(value: boolean): void {
  isStrict = value;
}

/** Keeps the design of this command, whose ids name the places of issues. */
export function rememberDesign(text: () => string): void {
  designText = text;
}

function designJson(): unknown {
  try {
    return jsonc.parse(designText(), [], { allowTrailingComma: true });
  } catch {
    // A file that cannot be decoded has no places to name.
    return undefined;
  }
}

export function describeIssues(severity: 'error' | 'warning', issues: readonly Issue[]): string[] {
  return issues.length > 0 ? issueLines(severity, issues, designJson()) : [];
}

const keyOf = ({ code, path, message }: Issue) => JSON.stringify([code, path, message]);

/** Shows the warnings that have not been shown yet. */
export function warn(issues: readonly Issue[]): void {
  note(
    describeIssues(
      'warning',
      issues.filter((issue) => !shown.has(keyOf(issue))),
    ),
  );
  for (const issue of issues) shown.add(keyOf(issue));
}

/** Shows the warnings of several versions of a design: first what all share, then each one's own under its name. */
export function warnOfVersions(versions: { name: string; issues: Issue[] }[]): void {
  const keys = versions.map(({ issues }) => new Set(issues.map(keyOf)));
  warn(versions[0]?.issues.filter((issue) => keys.every((own) => own.has(keyOf(issue)))) ?? []);
  for (const { name, issues } of versions) {
    warn(
      issues
        .filter((issue) => !shown.has(keyOf(issue)))
        .map((issue) => ({ ...issue, message: `${name}: ${issue.message}` })),
    );
  }
}

/** Fails under --strict if `validate` has warnings. */
export function refuseIfStrict(warnings: readonly Issue[]): void {
  if (isStrict && warnings.length > 0)
    throw new Failure(`The design has ${plural(warnings.length, 'warning')}, and --strict allows none.`);
}
