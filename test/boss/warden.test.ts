import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { tiles } from '../../src/core/units.ts';
import { hasEffect } from '../../src/engine/actors/actor.ts';
import { dealDamage } from '../../src/engine/combat/damage.ts';
import { hitFrom } from '../../src/engine/combat/hit.ts';
import { isSolid } from '../../src/physics/grid.ts';
import { arena, enterPhase } from '../support/arena.ts';
import { upTo } from '../support/play.ts';
import { blowsTo, damageTo, ofType } from '../support/scene.ts';
import { begin, facing, isUnder, until } from '../support/strings.ts';

const GATE = { x: 13, y: 2 };
const isShut = ({ level }) => isSolid(level, GATE.x, GATE.y);
const swing = ({ run }) => damageTo(run('light; wait 16'), 'warden');

test('his shield stops a blow from the front, but not one from behind', () => {
  const [front, back] = [facing('warden', 18, 20), facing('warden', 18, 20)];
  for (const made of [front, back]) begin(made, 'cut', 'backhand');
  Object.assign(back.player, { x: tiles(22), facing: -1 });
  assert.equal([swing(front), swing(back)], [[], [10]]);
});

test('his shield is down from the last blow of a string until the next begins', () => {
  const made = facing('warden', 18, 20);
  begin(made, 'cut', 'backhand');
  made.player.safe = 150;
  const events = until(made, isUnder(made.boss, 'guardBroken'));
  assert.equal(
    ofType(events, 'intent').map(({ pattern }) => pattern),
    ['backhand'],
  );
  made.run('wait 25');
  made.player.x = made.boss.x - tiles(2);
  assert.equal(swing(made), [10]);
  until(made, (later) => ofType(later, 'intent').length > 0);
  assert.not.ok(hasEffect(made.boss, 'guardBroken'));
});

test('a last blow that lands leaves no opening, and a charge that lands ends there', () => {
  for (const move of ['cut', 'charge']) {
    const made = facing('warden', 18, 20);
    begin(made, move);
    until(made, (events) => blowsTo(events, 'player').length > 0);
    assert.equal([hasEffect(made.boss, 'guardBroken'), made.boss.lunge], [false, 0], move);
  }
});

test('no one walks through his shield, but a dash passes it', () => {
  const passes = (lines) => {
    const made = facing('warden', 18, 20);
    made.boss.rest = 99;
    made.run(lines);
    return made.player.x > made.boss.x;
  };
  assert.equal([passes('right 40'), passes('right+dash; right 20')], [false, true]);
});

test('a close call breaks his string and lays him open, and an early dash does not', () => {
  const dashing = (lead) => {
    const made = facing('warden', 18, 20);
    begin(made, 'verdict', 'cut');
    made.run(`wait ${made.boss.windup - lead}; right+dash; wait ${lead + 12}`);
    return made;
  };
  const [early, late] = [dashing(30), dashing(-1)];
  assert.equal([hasEffect(early.boss, 'reeling'), early.player.hp < 1000], [false, true]);
  assert.equal([late.boss.state.queue, late.player.hp], [[], 1000]);
  Object.assign(late.player, { x: late.boss.x - tiles(2), facing: 1 });
  assert.equal(swing(late), [15]);
});

test('three blows in his back set him whirling, until the player leaves its reach', () => {
  const whirls = (lines) => {
    const made = facing('warden', 18, 20);
    begin(made, 'cut', 'backhand');
    const { world, boss, player } = made;
    const stab = { ...hitFrom('knife', 1, ['blow'], player.id), direction: boss.facing };
    for (const _ of upTo(3)) dealDamage(world, boss, stab);
    until(made, () => boss.state.pattern === 'whirl');
    const events = made.run(lines, () => Object.assign(player, { push: 0 }));
    return ofType(events, 'intent').filter(({ pattern }) => pattern === 'whirl').length;
  };
  assert.equal([whirls('wait 150'), whirls('left 25; wait 125')], [2, 0]);
});

test('a portcullis strikes whoever is under it, shoves them aside, and rises again', () => {
  const made = facing('warden', GATE.x + 0.7, 20);
  begin(made, 'bars', 'charge');
  const events = until(made, () => isShut(made.world));
  events.push(...made.run('wait 5'));
  assert.equal([blowsTo(events, 'player').length, made.player.x >= tiles(14.4)], [1, true]);
  until(made, () => !isShut(made.world));
});

test('his charge ends in a portcullis only if the player stands near it', () => {
  const crashes = (playerX) => {
    const made = facing('warden', playerX, 25);
    begin(made, 'bars', 'charge');
    until(made, () => made.boss.state.pattern === 'charge');
    made.player.safe = 999;
    until(made, () => made.boss.windup + made.boss.lunge === 0);
    made.run('wait 2');
    return hasEffect(made.boss, 'reeling');
  };
  assert.equal([crashes(16), crashes(22.5)], [true, false]);
});

test('in his last phase he throws his shield away', () => {
  const made = facing('warden', 18, 20);
  enterPhase(made.world, 3);
  until(made, isUnder(made.boss, 'shieldless'));
  until(made, () => made.boss.windup > 25);
  Object.assign(made.player, { x: made.boss.x + made.boss.facing * tiles(2) });
  made.player.facing = -made.boss.facing;
  assert.equal(swing(made), [10]);
});

test('he enters behind a portcullis, and his death raises it', () => {
  const { world, run, boss } = arena('warden');
  run('wait 60');
  assert.ok(isShut(world));
  boss.hp = 0;
  run('wait');
  assert.not.ok(isShut(world));
});

test('he goes to the winch only while he is not hitting the hero again and again', () => {
  const callsDown = (fury) => {
    const { boss, run } = facing('warden', 18, 20);
    Object.assign(boss.state, { strings: 3, queue: [], shutFor: 0, fury });
    boss.rest = 0;
    return ofType(run('wait 30'), 'intent')[0].pattern === 'bars';
  };
  assert.equal([callsDown(3), callsDown(4)], [true, false]);
});

test.run();
