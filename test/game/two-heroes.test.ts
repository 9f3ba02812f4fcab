import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { dropOnPan, panOn } from '../../src/content/bosses/tithe/scales.ts';
import { charmsOf } from '../../src/content/charms/charms.ts';
import { addAltar } from '../../src/content/charms/deal.ts';
import { eliteTraitOf } from '../../src/content/enemies/elite.ts';
import { countOf } from '../../src/content/loot/bag.ts';
import { stockOf } from '../../src/content/loot/shop.ts';
import { cellOf } from '../../src/core/units.ts';
import { hasEffect } from '../../src/engine/actors/actor.ts';
import { placeHero } from '../../src/engine/actors/hero-turn.ts';
import { addEffect } from '../../src/engine/effects/holding.ts';
import { createWorld, takeExit } from '../../src/run/floors.ts';
import { step } from '../../src/run/step.ts';
import { summarise } from '../../src/run/summary.ts';
import { refusals } from '../support/play.ts';
import { damageFrom, ofType, scene, statusesOf } from '../support/scene.ts';

function pair(lines = 'wait', drawing = undefined) {
  const made = scene(drawing);
  made.run('join');
  const [, partner] = made.world.heroes;
  made.run(lines);
  return { ...made, partner };
}

const TWO_EXITS = `${'.'.repeat(30)}\n..>@>${'.'.repeat(25)}\n${'#'.repeat(30)}`;
const AT_EXIT = `${'.'.repeat(30)}\n${'.'.repeat(9)}@>${'.'.repeat(19)}\n${'#'.repeat(30)}`;

test('a partner comes with gear fit for the depth, and is only made up to it on coming back', () => {
  const { world, run } = scene(null);
  run('goto 4; join');
  const [, partner] = world.heroes;
  const gear = () => [charmsOf(partner).length, partner.slots[0].tier, partner.gold];
  assert.equal([gear(), partner.upgrades.length], [[6, 2, 60], 3]);
  run('leave; join; leave; join');
  assert.equal(gear(), [6, 2, 60]);
  run('partner hp 0; leave; goto 8; join');
  assert.equal([gear(), partner.hp > 0], [[7, 3, 60], true]);
  assert.ok(Math.abs(partner.x - world.heroes[0].x) <= 1000);
});

test('to join is no cheat, and a run for one keeps no trace of a pair', () => {
  const world = createWorld({ seed: '1', depth: 1, level: null });
  assert.not('pair' in world);
  for (const verb of ['join', 'away', 'join', 'leave']) step(world, { verb });
  assert.equal([world.ranked, 'pair' in world], [true, true]);
});

test('one who comes back late and far off, or in the air, is put beside their friend', () => {
  const { player, partner, run } = pair('away; right 120; join');
  assert.is(player.x - partner.x, 19_000);
  run('away; wait 601; join');
  assert.is(player.x - partner.x, 1000);
  run('wait / jump; wait 10; away; join');
  assert.is(partner.y, player.y);
});

test('what a vice or an omen does to a floor is done once', () => {
  const elites = (verbs) => {
    const world = createWorld({ seed: '1', depth: 1, level: null, vice: 7 });
    for (const verb of verbs) step(world, { verb });
    step(world, { verb: 'goto', depth: 4 });
    return world.enemies.filter(eliteTraitOf).length;
  };
  assert.is(elites(['join']), elites([]));
});

test('raising a friend takes half of your health, and needs more than ten', () => {
  const { player, partner, run } = pair('hp 81; partner element fire; partner hp 0');
  assert.is(statusesOf(partner), 'fallen');
  run('use');
  assert.equal([player.hp, partner.hp, statusesOf(partner)], [41, 40, '']);
  assert.equal(refusals(run('partner hp 10; hp 0; wait / use')), ['tooLittleHealth']);
  run('partner hp 11; wait / left 30; wait / use');
  assert.is(player.hp, 0);
  run('wait / right+use 30');
  assert.equal([player.hp, partner.hp], [10, 1]);
});

test('one who falls in lava is brought out to their friend', () => {
  const { player, partner, run } = pair(
    'partner hp 1',
    '..........\n......@...\n#~~~######\n##########',
  );
  assert.is(ofType(run('wait / left 30; wait 30'), 'fall').length, 1);
  assert.equal([partner.x, partner.y], [player.x, player.y]);
});

test('an exit counts three seconds, unless both use it or one is down', () => {
  const { world, run } = pair('wait / left 20; right 6; use; wait 178', AT_EXIT);
  assert.equal([world.outcome, summarise(world).departure.ticks], ['playing', 1]);
  run('wait');
  assert.is(world.outcome, 'won');
  for (const lines of ['right / right 10; use / use', 'wait / left 20; partner hp 0; right 6; use'])
    assert.is(pair(lines, AT_EXIT).world.outcome, 'won', lines);
});

test('the count is called off by going away, and begins again at another exit', () => {
  for (const lines of ['wait / right 60', 'away'])
    assert.is(
      pair(`wait / right 13; wait / use; ${lines}; wait 200`, AT_EXIT).world.outcome,
      'playing',
    );
  const { world, run } = pair('right 7; use; wait 100; wait / use', TWO_EXITS);
  assert.equal([world.pair.departure.exit, world.pair.departure.ticks], [0, 179]);
  run('use');
  assert.is(world.pair.departure.exit, 1);
});

test('an exit gives each of two a potion, and one alone none', () => {
  const potionsAfter = (lines) => {
    const { world } = pair(lines, null);
    takeExit(world);
    return world.heroes.map(({ bag }) => countOf(bag, 'health'));
  };
  assert.equal([potionsAfter('wait'), potionsAfter('leave')], [[1, 1], [0]]);
});

test('each has a pick at an altar, which waits for one who is away', () => {
  const { world, player, partner, run } = pair();
  const altar = addAltar(world, cellOf(player), ['tinder', 'strength', 'feather']);
  run('away; use; choose 1; wait');
  assert.equal([ofType(run('use'), 'offer'), altar.state], [[], 'awake']);
  run('join; wait / use; partner choose 2');
  assert.equal(
    [charmsOf(player), charmsOf(partner), altar.state],
    [['tinder'], ['strength'], 'spent'],
  );
});

test('each has a shelf of their own at a shop', () => {
  const { world, player, partner, run } = pair('goto 3; gold 99; partner gold 99', null);
  const reroll = world.stock.length;
  assert.equal(refusals(run('buy 1; partner buy 1; buy 1')), ['noSuchOffer']);
  const before = structuredClone(stockOf(world, player));
  run(`partner buy ${reroll}`);
  assert.equal(stockOf(world, player), before);
  assert.not.equal(stockOf(world, partner), before);
  assert.equal([player.gold, partner.gold, partner.upgrades], [39, 29, player.upgrades]);
});

test('shots pass through a friend, and a barrel spares neither', () => {
  const { player, partner, run } = pair('partner weapon bow; spawn dummy 4');
  assert.equal([damageFrom(run('wait / light; wait 30'), 'bow').length, player.hp], [1, 100]);
  run('spawn barrel 1; element fire 1; wait 200');
  assert.ok(player.hp < 100 && partner.hp < 100);
});

test('a blade bounces off a friend, and does them no harm', () => {
  const { partner, run } = pair('left 7; jump; wait 20');
  assert.equal([ofType(run('down+light; wait 15'), 'pogo').length, partner.hp], [1, 100]);
});

test('a friend is carried, thrown as a heavy blow or high up, set down, or jumps off', () => {
  const carried = () => pair('spawn dummy 8; use; right 10');
  const { world, player, partner, run } = carried();
  assert.equal([partner.x, summarise(world).player.carrying], [player.x, 'player']);
  assert.equal([damageFrom(run('light; wait 40'), 'thrown'), partner.hp], [[20], 100]);
  const heightAfter = (lines) => {
    const made = carried();
    made.run(lines);
    assert.is(summarise(made.world).player.carrying, null, lines);
    return cellOf(made.partner).y - cellOf(made.player).y;
  };
  assert.ok(heightAfter('up+use; wait 22') >= 6);
  assert.is(heightAfter('down+use; wait'), 0);
  assert.is(heightAfter('wait / jump; wait 15'), 4);
  heightAfter('away');
});

test('foes are a match for two while there are two, with each wound the same share', () => {
  const { world, run } = scene();
  run('spawn warden 30; spawn slime 30');
  const [boss, slime] = world.enemies;
  const [full, slimes] = [boss.maxHp, slime.maxHp];
  boss.hp = 333;
  run('join');
  assert.ok(boss.maxHp > full);
  assert.equal([boss.hp, slime.maxHp], [Math.round((333 * boss.maxHp) / full), slimes]);
  run('away; join; leave');
  assert.equal([boss.hp, boss.maxHp], [333, full]);
});

test('a boss turns on one who shoots it from behind the other, and pays both', () => {
  const { world, player, partner, run } = pair('wait / left 30; wait / right; spawn sexton 3');
  const [boss] = world.enemies;
  const targets = new Set();
  run('partner weapon bow; wait / light 150', () => targets.add(boss.target));
  assert.equal([...targets], [player.id, partner.id]);
  Object.assign(boss, { hp: 0, gold: 60 });
  run('wait');
  assert.equal([player.gold, partner.gold], [60, 60]);
});

test('the Tithe is overdrawn for whichever hero is on the raised pan', () => {
  const world = createWorld({ seed: '1', depth: 6, level: null, boss: 'tithe' });
  for (const input of [{ verb: 'join' }, 0, 0]) step(world, input);
  const [boss] = world.enemies;
  // The one who sinks is the nearer to it.
  world.heroes[1].x = boss.x + 3000;
  for (let sack = 0; sack < 6; sack++) dropOnPan(world, 'moneySack', panOn(world, 1), 1000);
  for (let tick = 0; tick < 300 && !hasEffect(boss, 'overdrawn'); tick++) {
    boss.target = world.heroes[1].id;
    Object.assign(boss, { windup: 9, rest: 99 });
    step(world, 0);
  }
  assert.equal([hasEffect(boss, 'overdrawn'), boss.state.raised], [true, -1]);
});

test("Vitium counts each hero's cards apart", () => {
  const { world, run } = pair('spawn vitium 12; wait 2');
  Object.assign(world.enemies[0].state, { silence: 2, clock: 150 });
  assert.equal(refusals(run('light / light; wait 45; light / light')), ['silenced', 'silenced']);
  assert.equal([world.enemies[0].state.cards, world.enemies[0].state.partnersCards], [1, 1]);
});

test('the black door opens for a partner who was away, and both face the reflection', () => {
  const { world, player, partner, run } = pair('away', null);
  addEffect(player, 'expected');
  run('goto 9 arena');
  for (const enemy of world.enemies) enemy.hp = 0;
  run('wait 2');
  placeHero(world, player, world.level.exits[0]);
  run('use');
  const [, reflection] = world.heroes;
  const alone = reflection.maxHp;
  run('join; wait / right 10');
  assert.equal([world.depth, world.heroes], [10, [player, partner, reflection]]);
  assert.ok(reflection.maxHp > alone && partner.vx > 0);
});

test.run();
