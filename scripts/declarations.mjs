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

/**
 * Declares each type in the schema's `$defs`.
 * @param {{ $defs: Record<string, object> }} schema
 */
export async function declarations({ $defs }) {
  const types = Object.entries(JSON.parse(JSON.stringify($defs), nameTypes));
  const options = { additionalProperties: false, bannerComment: '' };
  const declared = await Promise.all(
    types.map(([name, type]) => compile({ ...type, title: typeName(name) }, name, options)),
  );
  return `// Generated from the engine's Rust types.\n\n${declared.join('\n')}`;
}
