// What holds for every boss, however it fights.

import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { BOSS_IDS, ENEMY_IDS } from '../../src/content/enemies/bestiary.ts';
import { ENEMIES } from '../../src/engine/actors/enemy-definition.ts';
import { previewDamage } from '../../src/engine/combat/damage.ts';
import { hitFrom } from '../../src/engine/combat/hit.ts';
import { isExitSealed } from '../../src/run/use.ts';
import { arena } from '../support/arena.ts';
import { ofType } from '../support/scene.ts';

test('a prop hurts a boss twice as much as it would the player', () => {
  const { world, boss } = arena('vitium');
  assert.is(previewDamage(world, boss, hitFrom('barrel', 40, ['blow'])), 80);
});

test("no enemy's blow is as hard as Vitium's", () => {
  const hardest = ENEMY_IDS.filter((id) => ENEMIES[id].damage >= ENEMIES.vitium.damage);
  assert.equal(hardest, ['vitium']);
});

for (const type of BOSS_IDS.filter((id) => id !== 'vitium'))
  test(`${type}, killed during a warning, never strikes, wakes an altar and unseals the exit`, () => {
    const { run, boss, world } = arena(type);
    run('hp 1000');
    while (ofType(run('wait'), 'intent')[0]?.move !== 'attack') assert.ok(world.tick < 3000);
    assert.ok(isExitSealed(world));
    boss.hp = 0;
    assert.not.ok(ofType(run('wait 200'), 'hit').some(({ by }) => by === type));
    assert.equal([world.altars[0].state, isExitSealed(world)], ['awake', false]);
  });

test.run();
