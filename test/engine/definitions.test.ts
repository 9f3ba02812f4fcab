import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import '../../src/content/index.ts';
import { charm } from '../../src/content/charms/charm.ts';
import { potion } from '../../src/content/loot/potions.ts';
import { entry } from '../../src/content/loot/table.ts';
import { WEAPONS } from '../../src/content/weapons/armoury.ts';
import { keptWeapon, thrownWeapon } from '../../src/content/weapons/weapon.ts';
import { recruit } from '../../src/content/zones/zone.ts';
import { action, ENEMIES, enemy } from '../../src/engine/actors/enemy-definition.ts';
import { shot, stab, swing } from '../../src/engine/combat/strike.ts';
import { DefinitionError, register } from '../../src/engine/definitions.ts';
import { EFFECTS, status } from '../../src/engine/effects/effect.ts';
import { times } from '../../src/engine/effects/modifiers.ts';
import { registerTiles, tile } from '../../src/engine/terrain/tile.ts';
import { fileOf, scratch } from '../support/home.ts';

const named = { name: 'Trial', description: 'A trial.' };
const { sword, dagger } = WEAPONS;

const FAULTS = {
  'Sword: damage must be a whole number of at least 0, not -1': () =>
    keptWeapon({ ...sword, damage: [1, -1, 3] }),
  'Sword: attackSpeed must be a whole number of at least 1, not 0': () =>
    keptWeapon({ ...sword, attackSpeed: [0, 1, 1] }),
  'Sword: heavyScale': () =>
    keptWeapon({ ...sword, upgrade: { ...sword.upgrade, heavyScale: -5 } }),
  'Dagger: bundle': () => thrownWeapon({ ...dagger, bundle: 0 }),
  'a stab: ticks': () => stab('knife', { ticks: -3 }),
  'a swing: reach must be a whole number of at least 0, not 1.5': () =>
    swing('sword', { reach: 1.5 }),
  'a shot: speed': () => shot('arrow', {}),
  'Trial: lasts': () => status({ ...named, lasts: -1 }),
  'a modifier: attackSpeed': () => times('attackSpeed', 0),
  'Trial: strength': () => potion({ name: 'Trial', strength: [1, 2, -3], value: 1 }),
  'health: weight': () => entry('health', 1, -1),
  'bat: weight': () => recruit('bat', -1),
  'bat: damage': () => enemy({ ...ENEMIES.bat, damage: -8 }),
  'an action: windup must be a whole number of at least 30': () => action({ range: 1, windup: 29 }),
  'Trial: damage': () => tile({ name: 'Trial', mark: '§', damage: -1 }),
  'the id "heart" is defined twice': () => register(EFFECTS, { heart: charm(named) }),
  'twin: its mark must be one character that no other tile has': () =>
    registerTiles({ twin: tile({ name: 'twin', mark: '#' }) }),
  'lost: there is no tile "emtpy"': () =>
    registerTiles({ lost: tile({ name: 'lost', mark: '§', on: { heavy: 'emtpy' } }) }),
};

for (const [message, define] of Object.entries(FAULTS))
  test(`a bad definition is an error: ${message}`, () =>
    assert.throws(
      define,
      (error) => error instanceof DefinitionError && error.message.startsWith(message),
    ));

test('a misspelt id of any kind does not compile, and the right one does', () => {
  const ids = {
    EnemyId: 'slimelet',
    EffectId: 'lastStand',
    TileId: 'lava',
    ItemId: 'ember',
    WeaponId: 'bow',
    ZoneId: 'furnace',
  };
  const lines = Object.entries(ids).flatMap(([type, id]) =>
    [id, `${id}x`].map((word) => `export const ${word}: ids.${type} = '${word}';`),
  );
  const folder = scratch();
  const header = `import type * as ids from ${JSON.stringify(resolve('src/engine/ids.ts'))};`;
  const file = fileOf('trial.mts', [header, ...lines].join('\n'), folder);
  const config = {
    extends: resolve('tsconfig.json'),
    compilerOptions: { typeRoots: [resolve('node_modules/@types')] },
    include: [],
    files: [file, resolve('src/content/index.ts')],
  };
  const project = fileOf('tsconfig.json', JSON.stringify(config), folder);
  const { stdout } = spawnSync(
    process.execPath,
    ['node_modules/typescript/bin/tsc', '-p', project],
    { encoding: 'utf8' },
  );
  assert.equal(
    stdout.match(/error .*/g).map((error) => /"(\w+)"/.exec(error)[1]),
    Object.values(ids).map((id) => `${id}x`),
  );
});

test.run();
