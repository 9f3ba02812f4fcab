import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { PATTERNS } from '../../src/content/bosses/vitium/patterns.ts';
import { Button } from '../../src/core/buttons.ts';
import { hasEffect } from '../../src/engine/actors/actor.ts';
import { ENEMIES } from '../../src/engine/actors/enemy-definition.ts';
import { partsOf } from '../../src/engine/encounters/members.ts';
import { copyOf, hashOf } from '../../src/engine/world.ts';
import { Tile, tilesUnder } from '../../src/physics/grid.ts';
import { step } from '../../src/run/step.ts';
import { lessonOf } from '../../src/ui/text/lesson-of-death.ts';
import { arena, enterPhase, facingPattern, startTurn } from '../support/arena.ts';
import { prepared, upTo } from '../support/play.ts';
import { damageTo, ofType } from '../support/scene.ts';

const { left, right, jump, dash, light } = Button;
const named = (name) => PATTERNS.find((pattern) => pattern.name === name);
const chinOf = ({ y, halfHeight }) => (y - halfHeight) / 1000 - 3;

test('its face hangs beyond a jump and a blade, and its hand stops an arrow from below', () => {
  const { run, boss, player, fight } = arena('vitium');
  run('wait 100');
  fight.clock = 999;
  player.x = boss.x;
  assert.equal(damageTo(run('up+jump+light 60'), 'vitium'), []);
  const shots = run('weapon bow; up+light 60');
  assert.equal([damageTo(shots, 'vitium'), damageTo(shots, 'vitiumHand').length > 0], [[], true]);
});

test('a hand lies where it struck, and breaking it brings the face down until it grows back', () => {
  const { world, run, boss, player } = facingPattern(named('slam'), 15_000, 22_000);
  run('hp 9000; left 14; wait 60; right');
  const hand = partsOf(world, boss).find(({ state }) => state.lies > 0);
  assert.equal([hand.x, hand.y - hand.halfHeight], [15_000, 3000]);
  hand.hp = 1;
  run('light; wait 45');
  assert.equal([partsOf(world, boss).length, chinOf(boss)], [1, 0]);
  player.x = boss.x - 3000;
  assert.equal(damageTo(run('light; wait 20'), 'vitium'), [10]);
  run('wait 420');
  assert.equal([partsOf(world, boss).length, chinOf(boss) > 6], [2, true]);
});

test('a hand that breaks in the tick that the other grows back stays broken', () => {
  const { world, run, boss } = arena('vitium');
  const [first, second] = partsOf(world, boss);
  first.hp = 0;
  run('wait');
  boss.state.fallen = second.hp = 0;
  run('wait');
  assert.not.ok(partsOf(world, boss).includes(second));
});

test('a hand that misses is stuck, and one that lands is not', () => {
  const isStuckAfter = (lines) => {
    const { world, run, boss } = facingPattern(named('slam'), 15_000, 22_000);
    run(lines);
    return partsOf(world, boss).some((hand) => hasEffect(hand, 'stuck'));
  };
  assert.equal(['left 14; wait 60', 'wait 74'].map(isStuckAfter), [true, false]);
});

test('a hand stops even a piercing bolt', () => {
  const { run, boss, player, fight } = arena('vitium');
  run('give crossbow; weapon crossbow; wait 100');
  fight.clock = 999;
  player.x = boss.x;
  const hits = ofType(run('up+light 60'), 'hit').map(({ target }) => target);
  assert.equal([...new Set(hits)], ['vitiumHand']);
});

test('breaking a hand stops its blow', () => {
  const { world, run, boss } = facingPattern(named('slam'), 15_000, 22_000);
  partsOf(world, boss).find(({ state }) => state.lies > 0).hp = 0;
  assert.equal(damageTo(run('wait 140'), 'player'), []);
});

test('no blow is ever cut short or blocked: one hard enough kills it from full health', () => {
  const { run, player, world } = prepared('spawn vitium 3');
  player.attack = 50_000;
  run('light; wait 20');
  assert.equal(world.enemies, []);
});

test('its moves shake down stones, and one thrown under Silence hurts the face and is no card', () => {
  const { world, run, boss, player, fight } = arena('vitium');
  run('hp 9000; wait 140');
  fight.cards = 4;
  startTurn(world, ({ move }) => move === 'silence');
  run('wait 149');
  const [stone] = world.props;
  Object.assign(player, { x: stone.x, safe: 999 });
  run('wait; light; wait 30');
  Object.assign(boss, { x: player.x, y: player.y + 6000, armour: 0 });
  world.hitboxes = [];
  for (const hand of partsOf(world, boss)) Object.assign(hand, { x: 35_000, state: { lies: 9 } });
  assert.equal(damageTo(run('use; wait 2; up+use; wait 30'), 'vitium'), [120]);
  assert.is(fight.cards, 1);
});

test('each later phase tears islands out of the hall, which carry whoever stood there', () => {
  const { world, run, player, fight } = arena('vitium');
  player.x = 10_000;
  const counts = [1, 2, 3].map((phase) => enterPhase(world, phase) ?? world.level.solids.length);
  assert.equal(counts, [0, 2, 5]);
  fight.clock = 999;
  assert.equal(damageTo(run('wait 260'), 'player'), []);
  assert.is(player.y - player.halfHeight, 9000);
});

test('its death mends the hall, and leaves no one in rock', () => {
  const { world, run, player, boss } = arena('vitium');
  const whole = world.level.marks.join('');
  enterPhase(world, 3);
  Object.assign(player, { x: 10_000, y: 1450 });
  boss.hp = 0;
  run('wait');
  assert.equal([world.level.marks.join(''), world.level.solids], [whole, []]);
  assert.not.ok(tilesUnder(world.level, player) & (Tile.solid | Tile.hazard));
});

test('a save made in the middle of a pattern plays on the same', () => {
  const { world } = facingPattern(named('clap'), 15_000, 22_000);
  const saved = JSON.parse(JSON.stringify(world));
  for (const _ of upTo(400)) for (const one of [world, saved]) step(one, light);
  assert.is(hashOf(saved), hashOf(world));
});

/** Ways to play one turn, one key at a time, as [button, ticks]. Vitium is to the right. */
const at = (pauses, ...keys) => upTo(pauses).map((n) => [[0, 4 * n], ...keys]);
const steps = (side) => upTo(8).map((n) => [[side, 8 + 4 * n]]);
const WAYS = {
  jump: at(20, [jump, 1]),
  back: [[[left, 129]]],
  step: [...steps(left), ...steps(right)],
  toward: steps(right),
  stepAndJump: upTo(24).map((n) => [
    [left, 14],
    [0, 2 * n],
    [jump, 1],
  ]),
  thereAndBack: upTo(15).flatMap((n) =>
    [9, 14, 20].map((ticks) => [
      [left, ticks],
      [0, 20 + 4 * n],
      [right, ticks],
    ]),
  ),
};
const ANSWERS = {
  slam: 'step',
  sweep: 'jump',
  gaze: 'toward',
  reap: 'back',
  clap: 'jump',
  pyre: 'step',
  quake: 'stepAndJump',
  ruin: 'thereAndBack',
  wrath: 'thereAndBack',
};
const REACTION = 20;

function blowsOf(start, way) {
  const world = copyOf(start);
  world.enemies[0].state.clock = 999;
  const buttons = [[0, REACTION], ...way].flatMap(([button, ticks]) => Array(ticks).fill(button));
  const events = upTo(170).flatMap((tick) => step(world, buttons[tick] ?? 0));
  return damageTo(
    events.filter(({ by }) => by === 'vitium'),
    'player',
  );
}

const facing = (pattern) =>
  facingPattern(pattern, 15_000, pattern.face === 'low' ? 18_000 : 20_000);
const escapes = (world, ways) => ways.some((way) => blowsOf(world, way).length === 0);

for (const pattern of PATTERNS)
  test(`${pattern.name} deals the number shown, once, and this dodges it: ${pattern.answer}`, () => {
    const { world, player, run } = facing(pattern);
    assert.ok(pattern.windup >= 48);
    assert.equal(blowsOf(world, []), [ENEMIES.vitium.damage]);
    assert.ok(escapes(world, WAYS[ANSWERS[pattern.name]]));
    player.hp = 1;
    run('wait 149');
    assert.match(lessonOf(world), pattern.answer);
  });

test('no one answer avoids more than half of its patterns', () => {
  const asTheBarFills = (...keys) =>
    [2, 5, 8].map((early) => ({ windup }) => [[0, windup - REACTION - early], ...keys]);
  const answers = [
    ...[left, right].flatMap((side) => asTheBarFills([side, 1], [dash, 1])),
    ...[...WAYS.jump, ...WAYS.back].map((way) => () => way),
  ];
  const turns = PATTERNS.map((pattern) => [pattern, facing(pattern).world]);
  const avoided = answers.map((wayFor) =>
    turns.filter(([pattern, world]) => escapes(world, [wayFor(pattern)])).map(([{ name }]) => name),
  );
  assert.equal(
    avoided.filter(({ length }) => length > PATTERNS.length / 2),
    [],
  );
});

test('no ledge or corner is safe from it', () => {
  for (const [x, y] of [
    [2400, 3450],
    [4000, 6450],
    [37_600, 6450],
  ]) {
    const { run, player } = arena('vitium');
    const events = run('hp 100000; wait 3000', () => Object.assign(player, { x, y, push: 0 }));
    const attacks = ofType(events, 'act').filter(({ move }) => move === 'attack');
    assert.ok(attacks.length > 7 && damageTo(events, 'player').length >= attacks.length - 1);
  }
});

test.run();
