import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { scratch } from '../support/home.ts';

/** The help of a copy of the game whose source, and not its bytecode, says "A REAL-TIME". */
function helpAfter(change) {
  const copy = scratch();
  for (const part of ['bin', 'maps', 'package.json', 'dist/app/main.compiled'])
    cpSync(part, join(copy, part), { recursive: true });
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'));
  const file = join(copy, 'dist/app/main.compiled');
  const contents = readFileSync(file, 'latin1').replace('A real-time', 'A REAL-TIME');
  writeFileSync(file, change(contents), 'latin1');
  return String(execFileSync(process.execPath, [join(copy, 'bin/vitium.js'), '--help']));
}

test('the Node that built the game runs its bytecode', () => {
  assert.match(
    helpAfter((contents) => contents),
    'A real-time',
  );
});

test("any other Node runs its source, even if V8's version is the same", () => {
  const other = (contents) =>
    contents.replace(`"node":"${process.versions.node}"`, '"node":"20.0.0"');
  assert.match(helpAfter(other), 'A REAL-TIME');
});

test.run();
