// Formats the Lua files that it is given, with StyLua. With --check, fails if any would change instead.

import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import * as stylua from '@johnnymorganz/stylua';

const { values, positionals } = parseArgs({
  options: { check: { type: 'boolean' } },
  allowPositionals: true,
});

for (const path of positionals) {
  const config = Object.assign(stylua.Config.new(), {
    syntax: stylua.LuaVersion.Lua54,
    indent_type: stylua.IndentType.Spaces,
    indent_width: 2,
    collapse_simple_statement: stylua.CollapseSimpleStatement.ConditionalOnly,
  });
  const source = readFileSync(path, 'utf8');
  const formatted = stylua.formatCode(source, config, null, stylua.OutputVerification.Full);
  if (formatted === source) continue;
  if (values.check) {
    console.error(`${path} is not formatted: run node web/tools/stylua.js ${path}`);
    process.exitCode = 1;
  } else writeFileSync(path, formatted);
}
