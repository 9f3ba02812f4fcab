import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { cellOf } from '../../src/core/units.ts';
import { placeHero } from '../../src/engine/actors/hero-turn.ts';
import { alarm } from '../../src/engine/actors/senses.ts';
import { siteOf } from '../../src/engine/machines/machine.ts';
import { exitPlaces, surveyOf } from '../../src/engine/navigation/survey.ts';
import { loadMap } from '../../src/maps/load-map.ts';
import { gapAcross } from '../../src/physics/box.ts';
import { step } from '../../src/run/step.ts';
import { summarise } from '../../src/run/summary.ts';
import { playBot } from '../bot/support.ts';
import { keyboard } from '../support/keyboard.ts';
import { levelWith } from '../support/machines.ts';
import { damageTo, ofType, scene } from '../support/scene.ts';

const CHASM = `${'........................\n'.repeat(5)}.@....................>.
####..............######`;
const FERRY = { type: 'lift', x: 4, y: 0, width: 3, to: { x: 15, y: 0 } };

const TOWER = `
  .........
  .......>.
  ......###
  ${'......###\n'.repeat(7)}.@....###
  ###...###
  #########`;
const LIFT = { type: 'lift', x: 3, y: 1, width: 3, to: { x: 3, y: 10 } };

const PASSAGE = `
  ######.#######
  ######.#######
  ######.#######
  .@..........>.
  ##############`;
const CRUSHER = { type: 'crusher', x: 6, y: 4, to: { x: 6, y: 1 } };

test('a ferry carries a hero, an enemy, a prop and what an enemy drops, all alike', () => {
  const { world, player, run } = scene(levelWith(CHASM, FERRY));
  run('right 22; spawn barrel 1; spawn skeleton 2 0 asleep; spawn skeleton 2 0 asleep; wait 2');
  Object.assign(world.enemies[1], { hp: 0, drop: { item: 'health', tier: 1 } });
  run('wait 20');
  const places = () =>
    [player, world.enemies[0], world.props[0], world.loot[0].body].map(({ x }) => x);
  const before = places();
  run('wait 220');
  assert.equal(
    places(),
    before.map((x) => x + 11_000),
  );
  assert.equal(summarise(world).machines, [{ type: 'lift', x: 15, y: 0 }]);
  assert.equal(summarise(world).loot, [{ item: 'health', tier: 1, x: 17, y: 1 }]);
});

test('coming down on a lift is a landing, and down drops through it', () => {
  const { player, run } = scene(levelWith(TOWER, LIFT));
  run('right 20; wait 130');
  assert.is(ofType(run('jump; wait 40'), 'land').length, 1);
  assert.is(player.riding, 1);
  run('down; wait 40');
  assert.equal([player.riding, cellOf(player).y], [0, 1]);
});

test('a crusher hurts whoever it catches once, and squeezes them out beside it', () => {
  const { world, player, run } = scene(levelWith(PASSAGE, CRUSHER));
  const events = run('right 33; wait 60');
  assert.equal(damageTo(events, 'player'), [30]);
  assert.ok(gapAcross(world.level.solids[0], player) >= 0);
});

test('a crusher stops a shot while it is down, and shatters one that it comes down on', () => {
  const hitsAfter = (wait) => {
    const { run } = scene(levelWith(PASSAGE, CRUSHER));
    return damageTo(run(`spawn dummy 9; weapon bow; wait ${wait}; light; wait 40`), 'dummy');
  };
  assert.equal([0, 70].map(hitsAfter), [[7], []]);
  const { world, run } = scene(levelWith(PASSAGE, CRUSHER));
  run('give bomb; wait 50; throw');
  Object.assign(world.hitboxes[0], { originX: 6500, originY: 1300, vx: 0, vy: 0, fall: 0 });
  assert.is(ofType(run('wait 10'), 'shatter').length, 1);
});

test('a saw hurts to touch, and a dash passes through it', () => {
  const saw = { type: 'saw', x: 4, y: 1, to: { x: 4, y: 1 } };
  const damageOf = (lines) => damageTo(scene(levelWith(PASSAGE, saw)).run(lines), 'player');
  assert.equal([damageOf('right 30'), damageOf('right 12; dash; right 20')], [[15], []]);
});

test('what only a lift leads to can be reached, and the bot rides there unhurt', () => {
  for (const [drawing, machine] of [
    [CHASM, FERRY],
    [TOWER, LIFT],
  ]) {
    const leadsOut = (level) => exitPlaces(level, surveyOf(level, true).reached).length > 0;
    assert.equal([levelWith(drawing), levelWith(drawing, machine)].map(leadsOut), [false, true]);
    for (const wait of [0, 70, 200]) {
      const { world, player, run } = scene(levelWith(drawing, machine));
      run(`wait ${wait}`);
      playBot(world, { ticks: 1500 });
      assert.equal([world.outcome, player.hp], ['won', 100], `after ${wait}`);
    }
  }
});

test('the bot waits for a crusher to rise', () => {
  for (const wait of [0, 20, 40, 60]) {
    const { world, player, run } = scene(levelWith(PASSAGE, CRUSHER));
    run(`wait ${wait}`);
    playBot(world, { ticks: 900 });
    assert.equal([world.outcome, player.hp], ['won', 100], `after ${wait}`);
  }
});

test('an enemy rides a lift to get at a hero', () => {
  const { world, player, run } = scene(levelWith(TOWER, { ...LIFT, to: { x: 3, y: 10 } }));
  run('hp 9999; spawn skeleton 0');
  placeHero(world, player, { x: 8, y: 11 });
  const [skeleton] = world.enemies;
  for (let tick = 0; tick < 900; tick++) {
    alarm(skeleton, player);
    step(world, 0);
  }
  assert.ok(player.hp < 9999);
});

test('with no key release, a run goes onto a ferry that is there, and stops at the edge if it is not', () => {
  const endOf = (wait) => {
    const keys = keyboard(levelWith(CHASM, FERRY));
    keys.run(`right 10; wait ${wait}`);
    keys.tap('d', 300);
    keys.tap('d', 300);
    keys.tap('d', 300);
    return [keys.player.riding, keys.player.hp];
  };
  assert.equal(
    [endOf(0), endOf(150)],
    [
      [1, 100],
      [0, 100],
    ],
  );
});

test('a lift follows a path that bends and slants, and navigation rides it', () => {
  const path = [
    { x: 4, y: 3 },
    { x: 12, y: 3 },
    { x: 15, y: 0 },
  ];
  const level = levelWith(CHASM, { ...FERRY, to: undefined, path });
  assert.ok(exitPlaces(level, surveyOf(level, false).reached).length > 0);
  const { player, run } = scene(level);
  const cellsAfter = (...scripts) => scripts.map((script) => run(script) && cellOf(player));
  assert.equal(cellsAfter('right 27; wait 83', 'wait 134', 'wait 100', 'wait 160'), [
    { x: 5, y: 4 },
    { x: 13, y: 4 },
    { x: 16, y: 1 },
    { x: 13, y: 4 },
  ]);
});

test('a path that ends where it began is gone round, and not back along', () => {
  const square = [8, 8, 4, 4].map((x, index) => ({ x, y: [2, 5, 5, 2][index] }));
  const { world, run } = scene(levelWith(CHASM, { type: 'saw', x: 4, y: 2, path: square }));
  const passed = [];
  run('wait 440', () => {
    const { x, y } = summarise(world).machines[0];
    const corner = square.findIndex((cell) => cell.x === x && cell.y === y);
    if (corner >= 0 && corner !== passed.at(-1)) passed.push(corner);
  });
  assert.equal(passed, [3, 0, 1, 2, 3, 0, 1, 2, 3]);
});

test('a plain-text map draws a machine as a block of its mark, and a line of track', () => {
  const { level, warnings } = loadMap({
    file: 'a.txt',
    text: [".]]..X.'", ".'......", "@'.{{'''", '########'].join('\n'),
  });
  assert.equal(level.solids.map(siteOf), [
    { type: 'ferry', x: 3, y: 1, width: 2, height: 1, to: { x: 6, y: 1 } },
    { type: 'crusher', x: 1, y: 3, width: 2, height: 1, to: { x: 1, y: 1 } },
    { type: 'saw', x: 5, y: 3, width: 1, height: 1, to: { x: 5, y: 3 } },
  ]);
  assert.match(warnings[0], 'line 1, column 6: this saw stands still');
  assert.match(warnings[1], 'line 1, column 8: no machine runs on this track');
});

test('a machine that leaves the map, or goes aslant, is refused by its place', () => {
  const faults = [
    [{ to: { x: 23, y: 0 } }, /machines.0.to, at its far corner: \(25, 0\) is off the map/],
    [{ to: { x: 9, y: 2 } }, /machines.0.to: a machine goes up or across/],
    [{ path: [FERRY.to, { x: 4, y: 9 }] }, /machines.0.path.1: \(4, 9\) is off the map/],
    [{ type: 'crusher', path: [FERRY.to, FERRY] }, /a crusher goes straight/],
    [{ type: 'lifts' }, /unknown machine "lifts"; did you mean "lift"/],
  ];
  for (const [change, message] of faults)
    assert.throws(() => levelWith(CHASM, { ...FERRY, ...change }), message);
});

test.run();
