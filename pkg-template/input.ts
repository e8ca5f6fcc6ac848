// Turns a caller's arguments into the bytes and JSON text that the engine reads.
import { DesignError, refusal } from './error.js';
import { withPackedBoards } from './packed-boards.js';

/** The contents of a file. */
export type FileContents = string | ArrayBuffer | ArrayBufferView;

/** A design in any format that `loadDesign` reads: an object, JSON text or the bytes of a file. */
export type DesignInput = object | FileContents;

/** An object that shares its parts can take little memory and still have no end as text. */
const MAX_DESIGN_LENGTH = 2 ** 24;
const CYCLIC_OR_HUGE = 'The object refers to itself, nests deeper than 64 levels or is larger than 16 MB.';

/** What JSON would drop or turn into null goes as text, which the engine reads or refuses by its path. */
function spellOut(value: unknown): unknown {
  if (typeof value === 'function') return 'a function';
  const isUnspellable = typeof value === 'bigint' || (typeof value === 'number' && !Number.isFinite(value));
  return isUnspellable ? String(value) : value;
}

function toJson(value: unknown, maxLength: number): string {
  let leastLength = 0;
  let isPlain = true;
  // A replacer could do this as well, but makes `stringify` several times slower.
  const inspect = (item: unknown): void => {
    leastLength += 2 + (typeof item === 'string' ? item.length : 0);
    if (leastLength > maxLength) throw refusal('LIMIT', '', CYCLIC_OR_HUGE);
    if (typeof item !== 'object') isPlain &&= spellOut(item) === item;
    else if (item && 'toJSON' in item) isPlain = false;
    else if (item) for (const inner of Array.isArray(item) ? item : Object.values(item)) inspect(inner);
  };
  try {
    inspect(value);
    return JSON.stringify(value, isPlain ? undefined : (_key, item) => spellOut(item)) ?? 'null';
  } catch (cause) {
    throw cause instanceof DesignError ? cause : refusal('LIMIT', '', CYCLIC_OR_HUGE, cause);
  }
}

/** One line that has a file's extension, or starts as a path or an address does. No design or table looks like that. */
const FILE_NAME =
  /^(?!.*[{}\t])(.*\.(json[c5]?|[ct]sv|txt|xlsx)|(\.{1,2}|~|[a-z]:)?[/\\][^/*\n].*|(file|https?):\/\/.*)$/i;
const LONGEST_FILE_NAME = 4096;
/** Kinds of object that lead to a file's contents, and that JSON would turn into `{}` or a name. */
const UNREAD_KINDS = ['URL', 'File', 'Blob', 'Response', 'Promise'];

/** Not `instanceof`: test runners hand over objects from another realm. */
const kindOf = (value: unknown): string => Object.prototype.toString.call(value).slice('[object '.length, -1);

function refuseUnreadFile(input: DesignInput): void {
  const isName = typeof input === 'string' && input.length <= LONGEST_FILE_NAME && FILE_NAME.test(input);
  if (isName) {
    const advice = `Read the file first, as with readFileSync(${JSON.stringify(input)}).`;
    throw refusal('SYNTAX', '', `This function takes a file's contents, not its name. ${advice}`);
  }
  if (UNREAD_KINDS.includes(kindOf(input))) {
    const advice = 'Read or await it first, and pass the text or the bytes.';
    throw refusal('INVALID_VALUE', '', `This function takes a file's contents, not a ${kindOf(input)}. ${advice}`);
  }
}

/** Of a file past the limit, one byte too many is enough for the engine to refuse it. */
export function toBytes(input: DesignInput): Uint8Array {
  const most = MAX_DESIGN_LENGTH + 1;
  if (ArrayBuffer.isView(input))
    return new Uint8Array(input.buffer, input.byteOffset, Math.min(input.byteLength, most));
  if (kindOf(input) === 'ArrayBuffer') return toBytes(new Uint8Array(input as ArrayBuffer));
  refuseUnreadFile(input);
  return new TextEncoder().encode(typeof input === 'string' ? input.slice(0, most) : toJson(input, MAX_DESIGN_LENGTH));
}

export function asOptions<Options extends object>(options: Options | undefined): Partial<Options> {
  if (options == null) return {};
  if (typeof options === 'object' && !Array.isArray(options)) return options;
  throw refusal('INVALID_OPTION', 'options', 'Give the options as an object.');
}

export function toOptionsJson(options: object | undefined): string {
  const fields = asOptions(options);
  return toJson(
    'pools' in fields ? { ...fields, pools: withPackedBoards(fields.pools) } : fields,
    Number.POSITIVE_INFINITY,
  );
}
