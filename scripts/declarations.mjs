// TypeScript declarations from the JSON Schema of the engine's Rust types.
import { compile } from 'json-schema-to-typescript';

/**
 * A `$ref` with a description beside it would be declared again under a numbered name.
 * @param {string} _key
 * @param {any} node
 */
function keepReferences(_key, node) {
  if (typeof node?.$ref !== 'string') return node;
  return { description: node.description, tsType: node.$ref.split('/').at(-1) };
}

/**
 * Declares each type in the schema's `$defs`.
 * @param {{ $defs: Record<string, object> }} schema
 */
export async function declarations({ $defs }) {
  const types = Object.entries(JSON.parse(JSON.stringify($defs), keepReferences));
  const options = { additionalProperties: false, bannerComment: '' };
  const declared = await Promise.all(types.map(([name, type]) => compile({ ...type, title: name }, name, options)));
  return `// Generated from the engine's Rust types.\n\n${declared.join('\n')}`;
}
