import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { KEPT_WEAPON_IDS } from '../../src/content/weapons/armoury.ts';
import { Button, buttonToward } from '../../src/core/buttons.ts';
import { ENEMIES } from '../../src/engine/actors/enemy-definition.ts';
import { step } from '../../src/run/step.ts';
import { upTo } from '../support/play.ts';
import { scene } from '../support/scene.ts';
import { duel, exchange, FOES, heldKey, lazyWinsOver } from './duel.ts';

const ofRank = (...ranks) => FOES.filter((id) => ranks.includes(ENEMIES[id].rank));

/** How many tiles away it starts, and the reply to each of its wind-ups: see `exchange`. */
const ANSWERS = {
  urchin: [
    3,
    [
      [4, 'out 8'],
      [4, 'out 8'],
      [4, 'jump; wait 16; down+light; wait 6'],
    ],
  ],
  archer: [
    7,
    [
      [4, 'in; dash; wait 2; jump; in 20'],
      [10, 'wait'],
    ],
  ],
  guard: [
    3,
    [
      [4, 'in; dash; wait 10'],
      [10, 'wait'],
      [10, 'wait'],
    ],
  ],
  boar: [
    6,
    [
      [4, 'jump; wait 8'],
      [4, 'jump; wait 8'],
    ],
  ],
  toad: [
    6,
    [
      [4, 'in 25'],
      [4, 'in 25'],
      [4, 'out; dash; wait 10'],
    ],
  ],
  spider: [
    2,
    [
      [4, 'out 20'],
      [4, 'jump; wait 14; down+light; wait 6'],
    ],
  ],
  spitter: [
    7,
    [
      [22, 'in 20'],
      [4, 'in 20'],
    ],
  ],
  bramble: [7, [[1, 'in; dash; wait 2; jump; in 12; down+light; wait 36; down+light; out 36']]],
  drowned: [
    5,
    [
      [10, 'jump; wait 8'],
      [10, 'out 16'],
      [1, 'in; dash; wait 10'],
    ],
  ],
  crab: [
    3,
    [
      [10, 'jump; in 14; wait 6; down+light; wait 4'],
      [10, 'wait'],
      [28, 'out 30'],
    ],
  ],
  eel: [
    3,
    [
      [22, 'out 14'],
      [4, 'wait 16'],
    ],
  ],
  angler: [
    8,
    [
      [4, 'jump; wait 8'],
      [4, 'out 10'],
    ],
  ],
  turret: [
    2,
    [
      [4, 'in; dash; wait 10'],
      [10, 'wait'],
      [10, 'wait'],
      [10, 'wait'],
    ],
  ],
  healer: [6, [[4, 'jump; in 30']]],
  wraith: [
    6,
    [
      [16, 'out 14'],
      [16, 'in 16'],
      [16, 'out 16'],
    ],
  ],
  salamander: [
    5,
    [
      [4, 'jump; in 40'],
      [4, 'out 30'],
      [4, 'out 30'],
    ],
  ],
  sawyer: [
    4,
    [
      [16, 'out 24'],
      [4, 'out 16'],
      [4, 'jump; in 20; down+light; in 28; wait 10; down+light; in 10'],
    ],
  ],
  wolf: [
    6,
    [
      [4, 'jump; wait 8'],
      [10, 'jump; in 30'],
    ],
  ],
  yeti: [
    4,
    [
      [4, 'jump; wait 8'],
      [4, 'jump; wait 8'],
      [4, 'in; dash; wait 10'],
    ],
  ],
  owl: [
    6,
    [
      [10, 'wait'],
      [4, 'in 10'],
    ],
  ],
  mirrorKnight: [
    3,
    [
      [10, 'out 12'],
      [4, 'out 14'],
      [4, 'jump; in 30'],
    ],
  ],
  summoner: [6, [[16, 'in 10; jump; in 18; down+light; in 14']]],
  rival: [
    5,
    [
      [4, 'jump; wait 8'],
      [4, 'jump; wait 8'],
    ],
  ],
};

for (const id of ofRank('specialist', 'heavy')) {
  test(`${id}: its answer takes no damage and opens it, even 2 ticks early or late`, () => {
    const [distance, replies] = ANSWERS[id];
    for (const error of [-2, 0, 2]) {
      const mistimed = replies.map(([left, script]) => [Math.max(0, left + error), script]);
      assert.equal(exchange(id, distance, mistimed), { damage: 0, isOpened: true }, `${error}`);
    }
  });

  test(`${id}: a held key takes damage, with any weapon`, () => {
    assert.ok(duel(id, 'sword', heldKey('light')).damage > 0);
    assert.equal(lazyWinsOver(id), []);
  });
}

test('no weapon, with one key held, beats more than 6 kinds of fodder unhurt', () => {
  const wins = ofRank('fodder').flatMap(lazyWinsOver);
  for (const weapon of KEPT_WEAPON_IDS)
    for (const way of [`${weapon} light`, `${weapon} heavy`])
      assert.ok(wins.filter((win) => win === way).length <= 6, way);
});

/** Gets over the enemy, and bounces on it for as long as it lives. */
function bouncing(world, hero, enemy) {
  const dx = enemy.x - hero.x;
  const steering = Math.abs(dx) > 200 ? buttonToward(Math.sign(dx)) : 0;
  if (hero.grounded) return steering | (Math.abs(dx) < 3000 && world.tick % 2 ? Button.jump : 0);
  return steering | (hero.vy < 0 && hero.y - enemy.y < 2500 ? Button.down | Button.light : 0);
}

test('no heavy lets itself be bounced on to death', () => {
  const unanswered = ofRank('heavy').filter((id) => duel(id, 'sword', bouncing).damage === 0);
  assert.equal(unanswered, []);
});

test('standing still and shooting clears no floor, nor half of one', () => {
  for (const depth of [1, 2, 4, 5, 7, 8]) {
    const { world, player, run } = scene(null, { depth, seed: `still ${depth}` });
    run(`outfit ${depth}; weapon bow; hp 100000`);
    const before = world.enemies.length;
    for (const _ of upTo(3600)) {
      const hunter = world.enemies.find(({ sees }) => sees);
      if (hunter) player.facing = Math.sign(hunter.x - player.x) || 1;
      step(world, Button.light);
    }
    assert.ok(world.enemies.length > before / 2, `depth ${depth}`);
  }
});

test.run();
