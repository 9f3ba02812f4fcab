// Follows the recipes of docs/recipes.md in a copy of the source, and plays each one's script.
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

const PAGE = 'docs/recipes.md';
const root = mkdtempSync(join(tmpdir(), 'vitium-recipes-'));

/** A boss as unlike the recipe's as can be: it has no parts and no pauses, and its own `think`. */
const WYRM = `import { launch } from '../../engine/combat/launch.ts';
export const wyrm = boss({
  name: 'Wyrm', description: 'Never stops.', letter: 'Ψ', hp: 300, moves: 'flies',
  look: { colour: 0x80c080, small: '│~~>│', large: '│~~~~>│' },
  arena: { ...colossus.arena, map: colossus.arena.map.replace('Ω', 'Ψ') }, lines: [], lastWords: '',
  state: { laps: 0 },
  think(world, self) {
    if (world.tick % 200 === 0) self.state.laps++;
    self.vx = self.state.laps % 2 ? 50 : -50;
    const blow = { source: 'wyrm', mask: 1, aim: 0, damage: () => 5, knockback: 0, delay: 40 };
    if (world.tick % 90 === 0) launch(world, self, [burst(tiles(1))], blow);
  },
});`;

test.before(() => {
  for (const path of ['src', 'maps', 'package.json'])
    cpSync(path, join(root, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'));
  for (const block of blocks(PAGE, 'ts').filter((text) => text.startsWith('// src/')))
    appendFileSync(join(root, block.slice(3, block.indexOf('\n'))), block);
  appendFileSync(join(root, 'src/content/bosses/bosses.ts'), WYRM);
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
  assert.is(scripts.length, 7);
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

/** Runs the command of the copy that has the recipes in it. */
function recipeGame(words, input = '') {
  const { status, stdout, stderr } = spawnSync(process.execPath, ['dist/app/main.cjs', ...words], {
    cwd: root,
    input,
    encoding: 'utf8',
    env: { ...process.env, VITIUM_HOME: root },
  });
  assert.is(status, 0, stderr);
  return stdout;
}

const summaryOf = (script) => JSON.parse(recipeGame(['--headless', '-', '--json'], script));

for (const id of ['colossus', 'wyrm'])
  test(`the ${id} has a bar and seals the exit, and the bot wins the run by killing all of it`, () => {
    assert.match(
      recipeGame(['--headless', '-', '--frame'], `boss ${id}\nhp 999\nright 40`),
      id.toUpperCase(),
    );
    const atExit = summaryOf(`boss ${id}\nhp 999\nright 200\nleft 8\nuse\nwait`);
    assert.equal([atExit.outcome, atExit.encounter.id, atExit.enemies[0].turn], ['playing', id, 0]);
    const end = JSON.parse(
      recipeGame(['--headless', '--json', '--bot', '--seed', '1', '--boss', id]),
    );
    assert.equal([end.outcome, end.encounter, end.enemies], ['won', null, []]);
  });

test('`check` counts the hoist and the vault, and the bot wins by each', () => {
  const map = (machines, height) => {
    const terrain = [
      ...Array(5).fill(''),
      ...Array(height).fill(`${' '.repeat(12)}##`),
      '#'.repeat(14),
    ];
    const spawns = { player: { x: 0, y: 1 } };
    const transitions = [{ x: 13, y: height + 1 }];
    writeFileSync(
      join(root, 'tower.json'),
      JSON.stringify({
        legend: { '#': { type: 'wall' } },
        layers: { terrain },
        spawns,
        transitions,
        machines,
      }),
    );
    const { exitReachable, skilledTiles, bot } = JSON.parse(
      recipeGame(['check', '--json', '--bot', 'tower.json']),
    );
    return [exitReachable, skilledTiles, bot.outcome];
  };
  assert.equal(map([{ type: 'hoist', x: 11, y: 1, to: { x: 11, y: 20 } }], 20), [true, 14, 'won']);
  assert.equal(map([], 6), [false, 14, 'won']);
});

test.run();
