// Turns a caller's arguments into the bytes and JSON text that the engine reads.
import { DesignError, refusal } from './error.js';

/** The contents of a file. */
export type FileContents = string | ArrayBuffer | ArrayBufferView;

/** A design in any format that `loadDesign` reads: an object, JSON text or the bytes of a file. */
export type DesignInput = object | FileContents;

/** No design within the size limit has more values. Objects that share parts can, in little memory. */
const MAX_DESIGN_VALUES = 2 ** 23;
const CYCLIC_OR_HUGE = 'The object refers to itself, nests deeper than 64 levels or is larger than 16 MB.';

/** JSON has no NaN, infinity or BigInt. As text they reach the engine, which reads or refuses them by path. */
function spellOut(value: unknown): unknown {
  const isUnspellable = typeof value === 'bigint' || (typeof value === 'number' && !Number.isFinite(value));
  return isUnspellable ? String(value) : value;
}

function toJson(value: unknown, maxValues: number): string {
  let values = 0;
  try {
    const json = JSON.stringify(value, (_key, item) => {
      if (++values > maxValues) throw refusal('LIMIT', '', CYCLIC_OR_HUGE);
      return spellOut(item);
    });
    return json ?? 'null';
  } catch (cause) {
    throw cause instanceof DesignError ? cause : refusal('LIMIT', '', CYCLIC_OR_HUGE, cause);
  }
}

export function toBytes(input: DesignInput): Uint8Array {
  if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  // Not `instanceof`: test runners hand over buffers from another realm.
  if (Object.prototype.toString.call(input) === '[object ArrayBuffer]') return new Uint8Array(input as ArrayBuffer);
  return new TextEncoder().encode(typeof input === 'string' ? input : toJson(input, MAX_DESIGN_VALUES));
}

export function toOptionsJson(options: object | undefined): string {
  return toJson(options ?? {}, Number.POSITIVE_INFINITY);
}
