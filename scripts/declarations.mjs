// TypeScript declarations from the JSON Schema of the engine's Rust types.
import { compile } from 'json-schema-to-typescript';

/**
 * Rust's `Error` would hide JavaScript's.
 * @param {string} rustName
 */
const typeName = (rustName) => (rustName === 'Error' ? 'Refusal' : rustName);

/**
 * Names the type where the compiler would guess: it declares a described `$ref` again under a numbered name, and
 * takes a schema that allows anything for an object.
 * @param {string} _key
 * @param {any} node
 */
function nameTypes(_key, node) {
  const { $ref, description } = node ?? {};
  if (typeof $ref === 'string') {
    const tsType = typeName($ref.replace('#/$defs/', ''));
    // A variant of a tagged enum has its tag beside the reference.
    const tag = node.properties?.type?.const;
    return { description, tsType: tag ? `{ type: '${tag}' } & ${tsType}` : tsType };
  }
  if (typeof description === 'string' && Object.keys(node).length === 1) return { description, tsType: 'unknown' };
  return node;
}

/** Format version 2 lets these fields hold more than the number that programs for version 1 read from them. */
const WIDENED = /** @type {const} */ ([
  ['GridSize', 'rows', 'GridRows'],
  ['SymbolConfig', 'multiplier', 'NumberOrOdds | null'],
]);

const WIDENED_TYPE = `/** Declare \`exact: true\` in this interface to have the \`Widened\` fields checked. */
export interface TypeOptions {}

/** A field that holds a number in format version 1, and \`Type\` in 2. Code for either version compiles with it. */
export type Widened<Type> = TypeOptions extends { exact: true } ? Type : any;
`;

/**
 * Declares each type in the schema's `$defs`.
 * @param {{ $defs: Record<string, object> }} schema
 */
export async function declarations({ $defs }) {
  const named = JSON.parse(JSON.stringify($defs), nameTypes);
  for (const [record, key, type] of WIDENED) {
    const { properties } = named[record];
    properties[key] = { description: properties[key].description, tsType: `Widened<${type}>` };
  }
  named.GameRules.additionalProperties = { tsType: 'StateRules | null | undefined' };
  const types = Object.entries(named);
  const options = { additionalProperties: false, bannerComment: '' };
  const declared = await Promise.all(
    types.map(([name, type]) => compile({ ...type, title: typeName(name) }, name, options)),
  );
  return `// Generated from the engine's Rust types.\n\n${[WIDENED_TYPE, ...declared].join('\n')}`;
}
