import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Team } from '../../src/engine/actors/actor.ts';
import { summarise } from '../../src/run/summary.ts';
import { vitium } from '../support/cli.ts';
import { read, scratch } from '../support/home.ts';
import { prepared, refusals } from '../support/play.ts';
import { statusesOf } from '../support/scene.ts';

function pair(lines = 'wait', drawing = undefined) {
  const made = prepared(`join; ${lines}`, drawing);
  return { ...made, partner: made.world.heroes[1] };
}

test('each hero has their own buttons, commands, health and bag', () => {
  const { world, player, partner, run } = pair('partner give health; partner hp 50');
  const [x, partnersX] = [player.x, partner.x];
  const events = run('right / left+jump 10; partner drink health');
  assert.equal([player.x - x, partner.x - partnersX], [1500, -1500]);
  assert.equal(
    events.map(({ type, id }) => [type, id]),
    [
      ['jump', partner.id],
      ['heal', partner.id],
      ['drink', partner.id],
    ],
  );
  const summary = summarise(world);
  assert.equal([summary.player.hp, summary.partner.hp, summary.ranked], [100, 75, false]);
  assert.equal(Object.keys(summary.partner), Object.keys(summary.player));
});

test('a blade passes through a friend, and a kill pays whoever made it', () => {
  const { world, player, partner, run } = pair('spawn dummy 1');
  Object.assign(world.enemies[0], { hp: 1, gold: 7 });
  run('wait / light; wait 20');
  assert.equal(
    [player.hp, player.kills, player.gold, partner.kills, partner.gold],
    [100, 0, 0, 1, 7],
  );
});

test('an enemy goes for the nearer hero, and for the other once that one hides or is down', () => {
  for (const lines of ['wait / vanish', 'partner hp 0']) {
    const { world, player, partner, run } = pair('wait / left 20; partner spawn skeleton -3; wait');
    assert.is(world.enemies[0].target, partner.id);
    run(`${lines}; wait 200`);
    assert.ok(player.hp < 100, lines);
  }
});

test('the run ends only when both are down, and an exit brings back one who is', () => {
  const { world, partner, run } = pair('partner hp 0; wait 5', null);
  assert.equal([world.outcome, world.cause], ['playing', null]);
  run('goto 2');
  assert.is(partner.hp, 30);
  run('hp 0; partner hp 0');
  assert.is(world.outcome, 'died');
});

test('a hero of the other team fights with the same weapons and charms', () => {
  const { player, partner, run } = pair('partner give tinder');
  partner.team = Team.foes;
  run('wait / light; wait 12');
  assert.equal([player.hp, statusesOf(player)], [90, 'burning']);
  run('wait 40; left+creep; light; wait 12');
  assert.is(partner.hp, 90);
});

test('a second hero can come only once, and takes their shots with them', () => {
  const { world, run } = pair('partner weapon bow; wait / light');
  assert.equal(refusals(run('join; leave; leave; partner gold 5')), [
    'hasPartner',
    'noPartner',
    'noPartner',
  ]);
  assert.equal([world.hitboxes, summarise(world).partner], [[], null]);
});

test('one who is away takes no harm, and comes back as and where they were', () => {
  const { world, partner, run } = pair('partner gold 7; wait / left 30; partner element fire');
  const { x, hp } = partner;
  run('partner spawn skeleton 1; away; vanish; wait / right 200');
  assert.equal([partner.hp, partner.x], [hp, x]);
  assert.ok(summarise(world).partner.statuses.includes('away'));
  run('join mason');
  assert.is(world.heroes[1], partner);
  assert.equal([partner.x, partner.gold, partner.weapon], [x, 7, 'sword']);
});

test('one who is away or going raises a friend who is down, while they have health to give', () => {
  const { world, player, partner, run } = pair();
  run('away; hp 0');
  assert.equal([world.outcome, player.hp, partner.hp], ['playing', 50, 50]);
  run('join; hp 0; leave');
  assert.equal([world.outcome, player.hp, partner.hp], ['playing', 25, 25]);
  run('join; partner hp 10; away; hp 0');
  assert.equal([world.outcome, player.hp, partner.hp], ['playing', 10, 0]);
  run('hp 0');
  assert.is(world.outcome, 'died');
});

test('a recording of two replays through the real command', async () => {
  const script =
    'seed 3\njoin mason\nright / left+jump 30\nwait/dash\npartner gold 9\nleft / wait 400\n';
  const file = join(scratch(), 'two.txt');
  const played = await vitium(['--headless', '-', '--json', '--record', file], { input: script });
  assert.match(read(file), 'join mason\nright / left+jump 30\nwait / dash\npartner gold 9\nleft ');
  const replayed = await vitium(['--headless', file, '--json']);
  assert.equal([replayed.status, replayed.json], [0, played.json]);
  assert.is(played.json[0].partner.weapon, 'hammer');
  for (const [line, message] of [
    ['right / 30', 'unknown word "30"'],
    ['/ jump', 'both sides'],
    ['a / b / c', 'two heroes'],
  ])
    assert.match((await vitium(['--headless', '-'], { input: line })).err, message);
});

test.run();
