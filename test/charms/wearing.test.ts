// Charms together, over floors, and at their price.

import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { charmsOf } from '../../src/content/charms/charms.ts';
import { hasEffect } from '../../src/engine/actors/actor.ts';
import { statOf } from '../../src/engine/effects/stats.ts';
import { prepared, refusals } from '../support/play.ts';
import { damageTo } from '../support/scene.ts';

test('charms combine: a cutting dash has the bonus of Strength', () => {
  const { run } = prepared('give razor; give strength');
  const [damage] = damageTo(run('spawn dummy 2 3; jump; wait 15; dash; wait 12'), 'dummy');
  assert.is(damage, 13);
});

test('a charm lasts from floor to floor, and a second of it does not stack', () => {
  const { run, player } = prepared('give heart; goto 3');
  assert.equal(refusals(run('give heart')), ['alreadyOwned']);
  assert.equal([charmsOf(player), player.maxHp], [['heart'], 125]);
});

test('each charm with a price exacts it', () => {
  const struck = (id) => prepared(`give ${id}; gold 20; spawn skeleton 2; wait 70`).player;
  assert.ok(hasEffect(struck('martyr'), 'burning'));
  assert.is(struck('usurer').gold, 12);
  assert.is(statOf(prepared('give glacier; wait 2').player, 'groundSpeed'), 85);
  assert.is(statOf(prepared('give blight').player, 'healing'), 50);
  assert.ok(
    hasEffect(prepared('give livewire; wait 61; element frost 0 0; wait 2').player, 'frozen'),
  );
});

test.run();
