// Saving a changed design as an edit of the user's own text, so that comments, key order and layout stay.
import { isDeepStrictEqual } from 'node:util';
import jsonc from 'jsonc-parser';
import { type Design, loadDesign, validate } from '../node.js';
import { decode, type InputFile } from './input.js';
import { refuseToOverwrite, writeOutput } from './output.js';
import { note } from './terminal.js';
import { path } from './values.js';

export const OUTPUT_FLAG = {
  output: { short: 'o', takes: path, help: "write the new design, with the file's comments and key order" },
} as const;

interface Change {
  path: jsonc.JSONPath;
  /** `undefined` removes the key. */
  value: unknown;
}

const isContainer = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;
const lengthOf = (value: unknown) => (Array.isArray(value) ? value.length : undefined);

/** The smallest replacements that turn `before` into `after`. */
function* changes(before: unknown, after: unknown, path: jsonc.JSONPath = []): Generator<Change> {
  if (isContainer(before) && isContainer(after) && lengthOf(before) === lengthOf(after)) {
    for (const key of new Set([...Object.keys(before), ...Object.keys(after)])) {
      yield* changes(before[key], after[key], [...path, Array.isArray(after) ? Number(key) : key]);
    }
  } else if (before !== after) {
    yield { path, value: after };
  }
}

/** A list of texts that `modify` has laid out an item to a line. */
const TALL_LIST = /\[(\r?\n\s*"(?:[^"\\]|\\.)*",?)+\r?\n\s*\]/g;

/** Puts each new strip on one line, as people write them. */
function withFlatStrips(edit: jsonc.Edit): jsonc.Edit {
  const flat = (list: string) => list.replace(/,\r?\n\s*/g, ', ').replace(/\r?\n\s*/g, '');
  return { ...edit, content: edit.content.replace(TALL_LIST, flat) };
}

/** Like `loadDesign`, but a design that lacks only its first strips or outcomes is taken as it is written. */
export function loadUnfinished(bytes: Uint8Array): Design {
  const { errors } = validate(bytes);
  const isUnfinished = errors.length === 1 && errors[0]?.code === 'MISSING' && errors[0].path === 'outcomeTables.BASE';
  const written: Design | undefined = isUnfinished ? jsonc.parse(decode(bytes)) : undefined;
  return written?.gameRules ? written : loadDesign(bytes);
}

function patch(text: string, all: Change[]): string {
  const tree = jsonc.parseTree(text, [], { allowTrailingComma: true });
  const replacements: jsonc.Edit[] = [];
  const structural: Change[] = [];
  for (const change of all) {
    // `modify` parses the text anew each time, which thousands of weights cannot afford, and lays a strip out anew.
    const isPlain = typeof change.value === 'number' || typeof change.value === 'string';
    const node = tree && isPlain && jsonc.findNodeAtLocation(tree, change.path);
    if (node) replacements.push({ offset: node.offset, length: node.length, content: JSON.stringify(change.value) });
    else structural.push(change);
  }
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const formattingOptions = { insertSpaces: !indent.includes('\t'), tabSize: indent.length, keepLines: false };
  return structural.reduce(
    (edited, { path, value }) =>
      jsonc.applyEdits(edited, jsonc.modify(edited, path, value, { formattingOptions }).map(withFlatStrips)),
    jsonc.applyEdits(text, replacements),
  );
}

/** The source's text with the changes made in it, if the engine then reads it as `design`. */
function editedText(source: InputFile, design: Design): string | undefined {
  const wanted = loadDesign(design);
  try {
    const text = patch(decode(source.bytes), [...changes(loadUnfinished(source.bytes), wanted)]);
    return isDeepStrictEqual(loadDesign(text), wanted) ? text : undefined;
  } catch {
    return undefined;
  }
}

/** Does nothing without an `output`. */
export async function saveDesign(output: string | undefined, source: InputFile, design: Design): Promise<void> {
  if (output === undefined) return;
  const text = editedText(source, design);
  if (text === undefined) refuseToOverwrite(output, source.path);
  await writeOutput(output, text ?? `${JSON.stringify(design, null, 2)}\n`);
  note(
    `Wrote ${output}${text === undefined ? `, converted from the format of ${source.path} and without its comments` : ''}.`,
  );
}
