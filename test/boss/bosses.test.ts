// What holds for every boss, however it fights.

import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { FURY, furyOf } from '../../src/content/bosses/fury.ts';
import { BOSS_IDS, ENEMY_IDS } from '../../src/content/enemies/bestiary.ts';
import { ENEMIES } from '../../src/engine/actors/enemy-definition.ts';
import { previewDamage } from '../../src/engine/combat/damage.ts';
import { hitFrom } from '../../src/engine/combat/hit.ts';
import { isExitSealed } from '../../src/run/use.ts';
import { arena, startTurn } from '../support/arena.ts';
import { damageTo, ofType } from '../support/scene.ts';

test('a prop hurts a boss twice as much as it would the player', () => {
  const { world, boss } = arena('vitium');
  assert.is(previewDamage(world, boss, hitFrom('barrel', 40, ['blow'])), 80);
});

test("no enemy's blow is as hard as Vitium's", () => {
  const hardest = ENEMY_IDS.filter((id) => ENEMIES[id].damage >= ENEMIES.vitium.damage);
  assert.equal(hardest, ['vitium']);
});

for (const type of BOSS_IDS)
  test(`each attack that ${type} lands makes the next a step harder, and each miss a step softer`, () => {
    const { run, boss, player } = arena(type);
    run('hp 9000');
    const furies = [];
    let isHit = false;
    let expected = 0;
    const note = (events) => {
      for (const event of events) {
        if (event.type === 'hit' && event.by === type && event.id === player.id) isHit = true;
        if (event.type !== 'intent' || !event.pattern || event.pattern === 'lantern') continue;
        expected = isHit ? Math.min(FURY.most, expected + 1) : Math.max(0, expected - 1);
        isHit = false;
        furies.push(furyOf(boss) / FURY.step);
        assert.is(furies.at(-1), expected);
      }
    };
    run('wait 1500', note);
    assert.ok(Math.max(...furies) > 0);
    player.safe = 9999;
    run('wait 2700', note);
    assert.is(furies.at(-1), 0);
  });

test('in fury, the number that Vitium announces is still the number dealt', () => {
  const { run, world, boss } = arena('vitium');
  run('hp 9000');
  Object.assign(boss.state, { fury: 1, hasLanded: true });
  const { value } = startTurn(world, ({ pattern }) => pattern === 'slam');
  assert.equal([value, damageTo(run('wait 100'), 'player')], [62, [62]]);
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
