// What makes the world worth using, and a fight worth staying for.

import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { ENEMIES, isBoss } from '../../src/engine/actors/enemy-definition.ts';
import { previewDamage } from '../../src/engine/combat/damage.ts';
import { hitFrom } from '../../src/engine/combat/hit.ts';
import { goToDepth } from '../../src/run/floors.ts';
import { blowsTo, ofType, scene } from '../support/scene.ts';
import { FOES } from './duel.ts';
import { meet, underSky } from './support.ts';

const ROAD = underSky(`.@${'.'.repeat(28)}`, '#'.repeat(30));

test('at any depth, a barrel kills fodder and specialists, and takes over a third of a heavy', () => {
  for (const type of FOES) {
    const { world, enemy } = meet(`spawn ${type} 9`);
    const blast = previewDamage(world, enemy, hitFrom('barrel', 40, ['blow']));
    if (ENEMIES[type].rank !== 'heavy') assert.ok(blast >= enemy.hp, type);
    else assert.ok(blast > enemy.hp / 3 && blast < enemy.hp / 2, type);
  }
});

test('a throw deals an enemy 60 for each tier, through any guard', () => {
  const thrown = (gear) =>
    blowsTo(
      meet(`${gear}; spawn sawyer 6; spawn urn 0`).run('use; wait 2; use; wait 20'),
      'sawyer',
    );
  assert.equal([thrown('wait'), thrown('give sword 3')], [[60], [180]]);
});

test('a throw is spoilt neither by a swing after it, nor by the props that it stood among', () => {
  const events = meet('spawn dummy 6; spawn urn 0; spawn urn 1').run('use; wait 2; use; light 20');
  assert.ok(ofType(events, 'hit').some(({ target, by }) => target === 'dummy' && by === 'thrown'));
});

test('a heavy runs at a player who is out of its range, and then walks', () => {
  const { enemy, run, until, player } = meet('spawn guard 11', ROAD);
  run('wait 30');
  assert.is(enemy.vx, -130);
  until(() => enemy.x - player.x < 4000);
  assert.is(enemy.vx, -45);
});

test('a heavy that is shot answers once, and then closes in', () => {
  const { enemy, run, player } = meet('spawn crab 11; weapon bow', ROAD);
  const isFar = [];
  run('light 330', (events) => {
    if (ofType(events, 'windup').length > 0) isFar.push(enemy.x - player.x > 3000);
  });
  assert.equal(isFar.slice(0, 2), [true, false]);
});

test('every heavy on a floor carries something, which is one item fewer on the ground', () => {
  const { world } = scene(null, { depth: 2, seed: '1' });
  const heavies = world.enemies.filter(({ type }) => ENEMIES[type].rank === 'heavy');
  assert.ok(heavies.length > 0 && heavies.every(({ drop }) => drop));
  assert.is(world.level.lootSpots.length, 8 - heavies.length);
});

test('a guardian leaves a Health potion for the next zone', () => {
  const { world, run } = scene(null, { depth: 3 });
  goToDepth(world, 3, 'arena');
  world.enemies.find(isBoss).hp = 0;
  run('wait');
  assert.equal(
    world.loot.map(({ item, tier }) => [item, tier]),
    [['health', 3]],
  );
});

test.run();
