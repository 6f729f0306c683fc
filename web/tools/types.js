// Turns the JSON Schemas on standard input into one TypeScript module each. See scripts/types.

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { json } from 'node:stream/consumers';
import { compile } from 'json-schema-to-typescript';

/** The compiler drops `properties` that stand beside `allOf` or `oneOf`, as serde's flattening has them. */
function intersect(schema) {
  if (!schema?.properties || !(schema.allOf || schema.oneOf)) return schema;
  const { allOf = [], oneOf, description, ...own } = schema;
  return { description, allOf: [own, ...allOf, ...(oneOf ? [{ oneOf }] : [])] };
}

/** A schema that only describes allows any value, where the compiler would assume an object. */
function widen(schema) {
  const bare = typeof schema?.description === 'string' && Object.keys(schema).length === 1;
  return bare ? { ...schema, tsType: 'unknown' } : schema;
}

function moduleFor(schema) {
  const { definitions } = JSON.parse(JSON.stringify(schema), (_, it) => widen(intersect(it)));
  const properties = Object.fromEntries(
    Object.keys(definitions).map((name) => [name, { $ref: `#/definitions/${name}` }]),
  );
  return compile({ type: 'object', properties, definitions }, 'Definitions', {
    additionalProperties: false,
    bannerComment: '// Generated from the Rust types by scripts/types. Do not edit.',
    style: { singleQuote: true, printWidth: 100 },
  });
}

for (const [name, schema] of Object.entries(await json(process.stdin))) {
  const file = new URL(`../src/generated/${name}.ts`, import.meta.url);
  const source = await moduleFor(schema);
  if (!process.argv.includes('--check')) {
    writeFileSync(file, source);
  } else if (!existsSync(file) || readFileSync(file, 'utf8') !== source) {
    console.error(`web/src/generated/${name}.ts is stale: run scripts/types`);
    process.exitCode = 1;
  }
}
