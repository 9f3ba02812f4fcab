// What each boss says that a player who knew its trick would do.

import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { adviceFor } from '../../src/bot/advice.ts';
import { dropOnPan, panOn } from '../../src/content/bosses/tithe/scales.ts';
import { tileOf, tiles } from '../../src/core/units.ts';
import { arena } from '../support/arena.ts';
import { prepared, upTo } from '../support/play.ts';
import { begin, facing, isUnder, until } from '../support/strings.ts';

const adviceIn = ({ world, player }) => adviceFor(world, player);

test('the Warden is given room until he is open', () => {
  const made = facing('warden', 12, 20);
  begin(made, 'cut');
  assert.ok(adviceIn(made).givesRoom);
  until(made, isUnder(made.boss, 'guardBroken'));
  assert.not.ok(adviceIn(made).givesRoom);
});

test("one waits behind the Sexton's lantern, and strikes it as the mound comes up", () => {
  const made = facing('sexton', 19, 24);
  const { world, boss } = made;
  begin(made, 'lantern', 'dig');
  assert.ok(adviceIn(made).givesRoom);
  until(made, isUnder(boss, 'burrowed'));
  const lantern = world.props.find(({ type }) => type === 'lantern');
  assert.is(adviceIn(made).place.x, lantern.x - tiles(1.5));
  boss.x = lantern.x + tiles(2);
  assert.is(adviceIn(made).strike, lantern);
  world.props = [];
  assert.equal(adviceIn(made), { givesRoom: true });
});

test("one clears one's own pan, goes for a bailiff on it, and closes in on a helpless Tithe", () => {
  const made = arena('tithe');
  const { world, boss, player, run } = made;
  const drop = (type, x) => {
    const load = dropOnPan(world, type, { x, y: 0 }, 0);
    run('wait 20');
    return load;
  };
  boss.rest = 1e6;
  run('hp 1000; wait 5');
  assert.is(adviceIn(made).place, panOn(world, -1));
  const sack = drop('moneySack', tiles(3));
  assert.is(adviceIn(made).lift, sack);
  const bailiff = drop('skeleton', tiles(6));
  assert.is(adviceIn(made).place, bailiff);
  player.x = bailiff.x + tiles(1);
  assert.is(adviceIn(made).place, undefined);
  world.props = [];
  world.enemies = [boss];
  for (const _ of upTo(5)) dropOnPan(world, 'moneySack', panOn(world, 1), tiles(1));
  until(made, isUnder(boss, 'overdrawn'));
  assert.is(adviceIn(made).place.x, tiles(13.5));
});

test('one climbs to the sluice, breaks it, fights, and waits above the water', () => {
  const made = arena('undertow');
  const { world, boss, player, run } = made;
  run('hp 9000; wait 5');
  const [sluice] = world.props;
  assert.is(adviceIn(made).place.x, sluice.x);
  Object.assign(player, { x: sluice.x - tiles(2), y: sluice.y });
  assert.is(adviceIn(made).strike, sluice);
  sluice.hp = 0;
  run('wait 5');
  assert.ok(tileOf(adviceIn(made).place.y) > boss.state.grate);
  until(made, isUnder(boss, 'beached'));
  assert.equal(adviceIn(made), {});
});

test('against Vitium one stops at three actions, and under the Toll throws stones', () => {
  const made = arena('vitium');
  const { world, boss, fight, run } = made;
  fight.fallen = 99;
  run('hp 9000');
  until(made, () => world.props.length > 0 && boss.windup === 0);
  run('wait 30');
  assert.not.ok(adviceIn(made).holdsBack);
  fight.cards = 3;
  assert.ok(adviceIn(made).holdsBack);
  Object.assign(fight, { cards: 0, toll: 1 });
  assert.equal([adviceIn(made).holdsBack, adviceIn(made).lift.type], [true, 'keystone']);
  boss.hp = 1;
  assert.not.ok(adviceIn(made).holdsBack);
});

test('away from their machines, the Tithe and the Undertow have no trick', () => {
  for (const type of ['tithe', 'undertow']) assert.equal(adviceIn(prepared(`spawn ${type} 9`)), {});
});

test.run();
