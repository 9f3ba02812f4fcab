// What the screen promises about a hostile attack is what happens.

import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { PATTERNS } from '../../src/content/bosses/vitium/patterns.ts';
import { fightOf } from '../../src/content/bosses/vitium/turns/state.ts';
import { ENEMIES } from '../../src/engine/actors/enemy-definition.ts';
import { addEffect } from '../../src/engine/effects/holding.ts';
import { copyOf } from '../../src/engine/world.ts';
import { step } from '../../src/run/step.ts';
import { Canvas } from '../../src/ui/canvas.ts';
import { frameOf } from '../../src/ui/frame.ts';
import { View } from '../../src/ui/view.ts';
import { arena, enterPhase, facingPattern, startTurn } from '../support/arena.ts';
import { prepared, upTo } from '../support/play.ts';
import { blowsTo, damageTo, ofType } from '../support/scene.ts';
import { cellsAdded } from '../support/screen.ts';

test('the number on the HUD is the number dealt, with or without Resistance', () => {
  for (const lines of ['wait', 'give resistance 2; drink resistance']) {
    const { run, world, player, boss } = arena('vitium');
    run(lines);
    player.x = boss.x - 4000;
    startTurn(world, ({ pattern }) => pattern === 'slam');
    const shown = Number(/SLAM (\d+)/.exec(frameOf(world))[1]);
    assert.equal(damageTo(run('wait 140'), 'player'), [shown]);
  }
});

test('a shield that will run out before the blow does not lower the number shown', () => {
  for (const [shield, damage] of [
    [20, ENEMIES.vitium.damage],
    [300, 0],
  ]) {
    const { run, world, player, boss } = arena('vitium');
    player.x = boss.x - 4000;
    startTurn(world, ({ pattern }) => pattern === 'slam');
    addEffect(player, 'shield', { ticks: shield });
    assert.match(frameOf(world), `SLAM ${damage} `);
    run('wait 140');
    assert.is(player.hp, 100 - damage);
  }
});

test('the HUD counts actions, and has one bar for the face and one for each hand', () => {
  const { run, world } = arena('vitium');
  run('give shield; shield');
  assert.match(frameOf(world), /Shielded x2.*Actions 1\/3/s);
  assert.match(frameOf(world), /HANDS #+ #+ /);
  assert.not.match(frameOf(world), /cards?\b/i);
});

test('at 80 columns its line keeps the hands, its armour and the count, however much is going on', () => {
  const { world, boss, fight } = arena('vitium');
  enterPhase(world, 3);
  startTurn(world, ({ move }) => move === 'attack');
  boss.armour = 12;
  Object.assign(fight, { toll: 2, cards: 5 });
  assert.match(frameOf(world).split('\n')[1], /VITIUM III \S+\+12.*HANDS #+ #+ .*Toll.*Too many/);
});

test('an opening, the tilt of the scales and the way to a sluice are all put in words', () => {
  const [warden, tithe, undertow] = ['warden', 'tithe', 'undertow'].map((type) => arena(type));
  addEffect(warden.boss, 'guardBroken');
  for (const { run } of [tithe, undertow]) run('wait 5');
  assert.match(frameOf(warden.world), ' OPEN ');
  assert.match(frameOf(tithe.world), 'Far pan 0/5 to the acid');
  assert.match(frameOf(undertow.world), ' SLUICE ^ ');
});

test('fire from below rises from the platform that the player is on', () => {
  const shaft = `${'..........\n'.repeat(4)}..@.......\n==========\n${'..........\n'.repeat(9)}##########`;
  const { run } = prepared('spawn wraith 4 1', shaft);
  assert.equal(blowsTo(run('wait 90'), 'player'), [ENEMIES.wraith.damage]);
});

test('wherever on the floor a pattern hurts, a cell at or beside the player was marked first', () => {
  for (const pattern of PATTERNS) {
    const { name, windup } = pattern;
    const { world } = facingPattern(pattern, 16_750, 20_000);

    // The boss's own body may hide a mark, and later waves are marked once the first begins.
    const watched = copyOf(world);
    const home = Math.floor(world.heroes[0].x / 500);
    watched.heroes[0].safe = 999;
    const marked = new Set(upTo(9).map((index) => 36 + index));
    for (const tick of upTo(windup + 2)) {
      const cells =
        tick === 0 || tick === windup + 1
          ? cellsAdded(watched, {
              ...watched,
              hitboxes: watched.hitboxes.filter(({ age }) => age > 0),
            })
          : [];
      for (const { column, row } of cells) if (row === 0 || row === 1) marked.add(home + column);
      step(watched, 0);
    }

    for (let column = 5; column < 75; column += 2) {
      const trial = copyOf(world);
      trial.heroes[0].x = column * 500 + 250;
      const events = [];
      while (fightOf(trial.enemies[0]).clock > 1) events.push(...step(trial, 0));
      const warned = [-1, 0, 1].some((shift) => marked.has(column + shift));
      assert.ok(
        warned || !ofType(events, 'hit').some(({ by, id }) => by === 'vitium' && id === 0),
        `${name} hurts unmarked at column ${column}`,
      );
    }
  }
});

test('an enemy never starts an attack off an 80x24 screen', () => {
  const shaft = [
    ...Array(14).fill('.'.repeat(90)),
    ...upTo(30).map((row) => (row % 3 === 0 ? '=' : '.').repeat(90)),
    `${'.'.repeat(45)}@`,
    '#'.repeat(90),
  ].join('\n');
  const turrets = upTo(12).flatMap((x) =>
    upTo(10).map((y) => `spawn turret ${5 * x - 30} ${3 * y + 4}`),
  );
  const { run, world } = prepared(`hp 100000; ${turrets.join(';')}`, shaft);
  const view = new View();
  let attacks = 0;
  const route = `${'jump; wait 24;'.repeat(9)} right 150; down 200; left 200; ${'jump; wait 24;'.repeat(5)} right 120`;
  run(route, (events) => {
    view.observe(world, events);
    for (const windup of ofType(events, 'windup')) {
      assert.ok(view.draw(new Canvas(80, 24), world).showsPoint(windup), `at tick ${world.tick}`);
      attacks++;
    }
  });
  assert.ok(attacks > 50);
});

test.run();
