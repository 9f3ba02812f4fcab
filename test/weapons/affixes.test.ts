import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { AFFIX_IDS } from '../../src/content/affixes/affixes.ts';
import { heldEffect, ticksLeftOf } from '../../src/engine/actors/actor.ts';
import { armed, hitsBy, statusesOf } from '../support/fights.ts';
import { gaps, prepared, refusals, ticksOf } from '../support/play.ts';
import { ofType } from '../support/scene.ts';

const sword = (affix, lines = 'spawn dummy 2') => prepared(`affix sword ${affix}; ${lines}`);
const cut = ({ run }, lines = 'light; wait 29') => hitsBy(run(lines), 'sword');

function leaves(affix, status, level) {
  const made = sword(affix);
  assert.equal(cut(made, 'light 60'), [[10, 10]]);
  assert.is(heldEffect(made.world.enemies[0], status)?.level, level);
}

/** A skeleton at the given health, about to be cut. */
function wounded(affix, hp) {
  const made = sword(affix, 'hp 50; spawn skeleton 2');
  made.world.enemies[0].hp = hp;
  return made;
}

const CASES = {
  smouldering: () => leaves('smouldering', 'burning', 1),
  frigid: () => leaves('frigid', 'chilled', 2),
  crackling: () => leaves('crackling', 'shocked', 1),
  envenomed: () => leaves('envenomed', 'poisoned', 2),
  serrated: () => leaves('serrated', 'bleeding', 2),
  thirsty() {
    const made = wounded('thirsty', 10);
    cut(made);
    assert.is(made.player.hp, 52);
    made.run('weapon knife; spawn skeleton 2');
    made.world.enemies[0].hp = 1;
    made.run('light; wait 10');
    assert.equal([made.player.kills, made.player.hp], [2, 52]);
  },
  gilded() {
    const made = wounded('gilded', 10);
    cut(made);
    assert.equal([made.world.props.map(({ type }) => type), made.player.gold], [['urn'], 0]);
    made.run('right 8; use; wait 5; use; wait 90');
    assert.equal([made.world.props, made.player.gold], [[], 3]);
  },
  echoing: () => assert.equal(cut(sword('echoing')), [[10, 4]]),
  ponderous() {
    const events = sword('ponderous').run('light 60');
    assert.equal(gaps(ticksOf(events, 'attack')), [43]);
    assert.equal(ofType(events, 'hit').map(({ damage, heavy }) => [damage, heavy])[0], [16, true]);
  },
  feverish: () => assert.equal(cut(sword('feverish'), 'light 60'), [[8, 8, 8]]),
  merciless() {
    const hitAt = (hp) => {
      const made = sword('merciless');
      made.world.enemies[0].hp = hp;
      return cut(made);
    };
    assert.equal([hitAt(400), hitAt(399)], [[[10]], [[17]]]);
  },
  treacherous() {
    const hitFacing = (facing) => {
      const made = sword('treacherous');
      made.world.enemies[0].facing = facing;
      return cut(made);
    };
    assert.equal([hitFacing(-1), hitFacing(1)], [[[10]], [[18]]]);
  },
  punishing() {
    assert.equal(cut(sword('punishing')), [[10]]);
    const made = sword('punishing', 'spawn skeleton 2');
    while (made.world.enemies[0].windup === 0) made.run('wait');
    assert.equal(cut(made), [[16]]);
  },
  keening: () => assert.equal(cut(sword('keening', 'spawn dummy 5; spawn dummy 8')), [[4]]),
  bursting() {
    const { run } = armed('bow', 'affix bow bursting; spawn dummy 4; spawn dummy 5; spawn dummy 8');
    assert.equal(hitsBy(run('light; wait 29'), 'bow'), [[7], [5]]);
  },
  dazing() {
    const made = sword('dazing');
    const stunned = () => ticksLeftOf(made.world.enemies[0], 'stunned');
    cut(made);
    const left = stunned();
    cut(made);
    assert.ok(left > 30 && left < 60);
    assert.is(stunned(), left - 30);
  },
};

for (const [affix, check] of Object.entries(CASES)) test(affix, check);

test('every affix has its case above', () => assert.equal(Object.keys(CASES).sort(), AFFIX_IDS));

test('an affix stays with its own weapon, and one that does not fit is refused', () => {
  const { run, world } = sword('smouldering');
  run('weapon knife; light; wait 20');
  assert.equal([statusesOf(world.enemies[0]), world.ranked], [[], false]);
  assert.equal(refusals(run('affix sword bursting; affix bow keening; affix bomb frigid')), [
    'doesNotFit',
    'doesNotFit',
    'notCarried',
  ]);
  assert.throws(() => run('affix sword'), /usage: affix WEAPON AFFIX/);
});

test.run();
