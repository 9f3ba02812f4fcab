// The skilled moves, on a terminal that sends no key release, by hands that are a little late.

import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { between, stream } from '../../src/core/random.ts';
import { tiles } from '../../src/core/units.ts';
import { writeJsonMap } from '../../src/maps/json-writer.ts';
import { Desk } from '../support/app.ts';
import { levelWith } from '../support/machines.ts';
import { startOn } from '../support/replay.ts';
import { Hands } from './hands.ts';

const TRIES = 10;
/** In milliseconds: the most by which a press comes after its cue. */
const LATEST = 80;
const DEVICES = {
  keys: { jump: ' ', light: 'j' },
  mouse: { jump: 'right', light: 'left' },
};

const air = (width) => `${'.'.repeat(width)}\n`.repeat(7);
const FERRY = { type: 'ferry', x: 4, y: 0, width: 3, to: { x: 15, y: 0 } };

/** Each plays its map, and says whether it went well. `when` waits for a cue, and a little longer. */
const COURSES = {
  'climbs a 12-tile shaft': {
    map: `${air(12)}${'#...########\n'.repeat(11)}#.@.########\n############`,
    play({ hands, hero, keys, when }) {
      const isUp = () => hero.y > tiles(13);
      hands.tap('d', 100);
      hands.tap(keys.jump, 50, 200);
      for (let kick = 0; kick < 14 && !isUp(); kick++) {
        hands.tap(keys.jump, 200);
        when(() => true);
      }
      hands.down('d');
      when(() => hero.grounded);
      return isUp();
    },
  },
  'pogoes over 14 tiles of spikes': {
    map: `${air(34)}.@${'.'.repeat(32)}\n########${'^'.repeat(14)}${'#'.repeat(12)}\n${'#'.repeat(34)}`,
    play({ hands, hero, keys, when }) {
      hands.down('d');
      when(() => hero.x > tiles(7));
      hands.tap(keys.jump, 75);
      // A second key has ended the repeats, and a guess stops short of spikes.
      if (keys.jump === ' ') hands.down('d');
      for (let bounce = 0; bounce < 6; bounce++) {
        when(() => hero.vy < 0);
        if (hero.x > tiles(21)) break;
        if (keys.light === 'j') hands.tap('s', 50);
        else {
          hands.pass(100);
          hands.pointAt({ x: hero.x, y: hero.y - tiles(3) });
        }
        hands.tap(keys.light);
        when(() => hero.vy > 0 || hero.grounded);
      }
      when(() => hero.grounded);
      return hero.x > tiles(21.5);
    },
  },
  'rides a ferry': {
    map: writeJsonMap(
      levelWith(`${air(24)}...@..................>.\n####..............######`, FERRY),
    ),
    play({ hands, hero, world, when }) {
      const [ferry] = world.level.solids;
      const waitFor = (cue) => {
        for (let turn = 0; turn < 100 && !cue(); turn++) hands.tap('.', 100);
        when(() => true);
      };
      waitFor(() => ferry.x > tiles(7));
      waitFor(() => ferry.x < tiles(6));
      for (const _ of [1, 2]) hands.tap('d', 150);
      waitFor(() => ferry.x > tiles(16));
      hands.down('d');
      when(() => hero.x > tiles(19));
      return hero.x > tiles(19) && hero.grounded;
    },
  },
  'throws a barrel at a mark': {
    map: `${air(20)}.@..O......d........\n${'#'.repeat(20)}`,
    play({ hands, hero, world, keys, when }) {
      const [mark] = world.enemies;
      while (hero.x < tiles(3.3)) hands.tap('d', 150);
      when(() => true);
      hands.tap('e', 200);
      if (keys.light !== 'j') hands.pointAt(mark);
      hands.tap(keys.light);
      for (let turn = 0; turn < 12; turn++) hands.tap('.', 100);
      return mark.hp < mark.maxHp;
    },
  },
};

for (const [deed, { map, play }] of Object.entries(COURSES))
  for (const [device, keys] of Object.entries(DEVICES))
    for (const pace of ['realtime', 'turn'])
      test(`the typist ${deed} unhurt 9 times in 10, by ${device} in ${pace} pace`, async () => {
        const failures = [];
        for (let attempt = 0; attempt < TRIES; attempt++) {
          const start = startOn(map, '1', map.startsWith('{') ? 'course.json' : 'course.txt');
          const desk = await Desk.playing(start, undefined, { pace });
          const hands = new Hands(desk, { delay: [250, 500, 660][attempt % 3] });
          const random = stream(`${attempt}`, 'lateness');
          const when = (cue) => {
            hands.pass(3000, cue);
            hands.pass(between(random, 0, LATEST));
          };
          const { world } = desk;
          const [hero] = world.heroes;
          const isDone = play({ hands, hero, world, keys, when });
          if (!isDone || hero.hp < hero.maxHp)
            failures.push([attempt, hero.x, hero.y, hero.hp].join());
          await desk.leave();
        }
        assert.ok(failures.length <= 1, failures.join('  '));
      });

test.run();
