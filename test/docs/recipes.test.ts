// Follows the recipes of docs/architecture.md in a copy of the source, and plays each one's script.
import { spawnSync } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { BUNDLING } from '../../bin/bundling.js';
import { blocks } from '../support/pages.ts';
import { HALL } from '../support/scene.ts';

const PAGE = 'docs/architecture.md';
const root = mkdtempSync(join(tmpdir(), 'vitium-recipes-'));

test.before(() => {
  for (const path of ['src', 'maps', 'package.json'])
    cpSync(path, join(root, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'));
  for (const block of blocks(PAGE, 'ts').filter((text) => text.startsWith('// src/')))
    appendFileSync(join(root, block.slice(3, block.indexOf('\n'))), block);
  const armoury = join(root, 'src/content/weapons/armoury.ts');
  const listed = readFileSync(armoury, 'utf8').replace('KEPT = {', 'KEPT = { pike,');
  writeFileSync(armoury, `import { pike } from './pike.ts';\n${listed}`);
  buildSync({
    ...BUNDLING,
    absWorkingDir: root,
    entryPoints: ['src/cli/main.ts'],
    outdir: 'dist/app',
  });
});

test.after(() => rmSync(root, { recursive: true }));

test('each recipe does what its script expects, with no edit to the engine', () => {
  const scripts = blocks(PAGE, 'text');
  assert.is(scripts.length, 4);
  for (const script of scripts) {
    const map = script.startsWith('embed') ? '' : `embed hall.txt ${JSON.stringify(HALL)}\n`;
    writeFileSync(join(root, 'recipe.txt'), `seed 1\n${map}${script}`);
    const { status, stderr } = spawnSync(
      process.execPath,
      ['dist/app/main.cjs', '--headless', 'recipe.txt'],
      { cwd: root, encoding: 'utf8', env: { ...process.env, VITIUM_HOME: root } },
    );
    assert.is(status, 0, `${script}${stderr}`);
  }
});

test.run();
