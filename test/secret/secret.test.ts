import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { parse } from 'valibot';
import { charmsOf } from '../../src/content/charms/charms.ts';
import { KEPT } from '../../src/content/weapons/armoury.ts';
import { Button } from '../../src/core/buttons.ts';
import { centreOf } from '../../src/core/units.ts';
import { hasEffect } from '../../src/engine/actors/actor.ts';
import { addEffect } from '../../src/engine/effects/holding.ts';
import { createWorld, takeExit } from '../../src/run/floors.ts';
import { step } from '../../src/run/step.ts';
import { summarise } from '../../src/run/summary.ts';
import { WORLD_SHAPE } from '../../src/storage/world-shape.ts';
import { frameOf } from '../../src/ui/frame.ts';
import { lessonOf } from '../../src/ui/text/lesson-of-death.ts';
import { vitium } from '../support/cli.ts';
import { prepared, refusals, upTo } from '../support/play.ts';
import { ofType, statusesOf } from '../support/scene.ts';
import { faceReflection } from './support.ts';

const inRun = (lines = 'wait') => prepared(lines, null);

function tryDoor({ world, player, run }) {
  Object.assign(player, { x: centreOf(world.event.x), y: world.event.y * 1000 + 450 });
  return refusals(run('wait; use; choose 1'));
}

test('the door stands near the start of depth 1, and in each shop', () => {
  for (const depth of [1, 3, 6, 9])
    for (const seed of ['1', '2', '3']) {
      const { event, heroes } = createWorld({ seed, depth, level: null });
      assert.is(event.id, 'blackDoor');
      assert.ok(Math.abs(centreOf(event.x) - heroes[0].x) <= 12_000);
    }
});

test('an awake altar gives the key for an urn, in place of its charm, and the key costs health', () => {
  for (const [load, statuses, maxHp, state] of [
    ['urn', 'coldKey', 80, 'spent'],
    ['barrel', '', 100, 'awake'],
  ]) {
    const { world, player, run } = inRun(`spawn ${load} 0; wait; use; wait`);
    world.altars = [{ ...player.safeGround, kind: 'open', state: 'awake', charms: ['heart'] }];
    run('use');
    assert.equal(
      [statusesOf(player), player.maxHp, world.altars[0].state],
      [statuses, maxHp, state],
    );
  }
});

test('the door opens only to a key that has been carried past a guardian', () => {
  const made = inRun('goto 3');
  const { world, player } = made;
  assert.equal(tryDoor(made), ['locked']);
  addEffect(player, 'coldKey');
  player.hp = 50;
  assert.equal(tryDoor(made), ['locked']);
  made.run('goto 4');
  assert.equal([hasEffect(player, 'warmKey'), player.hp, player.maxHp], [true, 50, 80]);
  made.run('goto 6');
  assert.equal(tryDoor(made), []);
  assert.equal([hasEffect(player, 'expected'), player.maxHp], [true, 100]);
  made.run('goto 9');
  assert.is(world.event, null);
});

test('killing Vitium wins unless the door was opened, and then a way leads on', () => {
  for (const [effect, outcome] of [
    ['warmKey', 'won'],
    ['expected', 'playing'],
  ]) {
    const { world, player, run } = inRun();
    addEffect(player, effect);
    run('goto 9 arena');
    world.enemies[0].hp = 0;
    run('wait');
    assert.is(world.outcome, outcome);
    if (outcome === 'won') continue;
    assert.match(frameOf(world), 'Further down');
    takeExit(world);
    assert.is(world.depth, 10);
  }
});

test('the reflection has the weapons and three of the charms, and is no partner', () => {
  const { world, player, run } = inRun('outfit 9; give strength; give tinder; give heart');
  const reflection = faceReflection(world);
  assert.equal([reflection.slots, reflection.upgrades], [player.slots, player.upgrades]);
  assert.is(charmsOf(reflection).filter((id) => hasEffect(player, id)).length, 3);
  const { partner, encounter } = summarise(world);
  assert.equal([partner, encounter.bars[0].name], [null, 'Reflection']);
  assert.match(frameOf(world), 'REFLECTION');
  assert.equal(refusals(run('partner hp 0; leave')), ['noPartner', 'noPartner']);
  run('join; partner gold 7');
  assert.is(summarise(world).partner.gold, 7);
  run('leave; goto 2');
  assert.equal(world.heroes, [player]);
});

test('while it rests it mirrors the player', () => {
  const { world, player, run } = inRun();
  const reflection = faceReflection(world);
  const middle = player.x + reflection.x;
  run('right 12; jump; left 5');
  assert.ok(player.y > 3000);
  assert.equal([player.x + reflection.x, reflection.y], [middle, player.y]);
});

test('with any weapon it reaches the player, and marks each blow 30 ticks ahead', () => {
  for (const weapon of Object.keys(KEPT)) {
    const { world, player } = inRun(`hp 9000; give ${weapon} 3; upgrade ${weapon}`);
    const reflection = faceReflection(world);
    reflection.slots = player.slots.map(() => ({ item: weapon, tier: 3 }));
    reflection.hp = 1000;
    const events = upTo(700).flatMap(() => {
      const before = new Set(world.hitboxes);
      const latest = step(world, 0);
      if (ofType(latest, 'attack').length > 0)
        assert.ok(
          world.hitboxes.every((hitbox) => before.has(hitbox) || hitbox.age <= -30),
          weapon,
        );
      return latest;
    });
    assert.ok(
      ofType(events, 'hit').some(({ by, id }) => by === weapon && id === player.id),
      weapon,
    );
  }
});

test('a death to it names it, and a save made in the duel plays on the same', () => {
  const { world, run } = inRun('outfit 9');
  faceReflection(world);
  run('wait 150');
  const saved = parse(WORLD_SHAPE, JSON.parse(JSON.stringify(world)));
  for (const _ of upTo(200)) for (const one of [world, saved]) step(one, Button.light);
  assert.equal(summarise(saved).player, summarise(world).player);
  assert.is(saved.heroes[1].hp, world.heroes[1].hp);
  run('hp 1; wait 600');
  assert.equal([world.outcome, world.cause], ['died', 'reflection']);
  assert.match(lessonOf(world), 'copies your steps');
});

test('the codex, the catalogue and the help give nothing away', async () => {
  const outputs = await Promise.all(
    [['codex'], ['--help'], ['catalog', '--seed', '1']].map((args) => vitium(args)),
  );
  for (const { status, out } of outputs) {
    assert.is(status, 0);
    assert.not.match(out, /reflection|black ?door|(cold|warm) ?key|underneath/i);
  }
});

test.run();
