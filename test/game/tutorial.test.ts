import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { taskOf } from '../../src/content/tutorial/course.ts';
import { LESSONS } from '../../src/content/tutorial/lessons.ts';
import { Button } from '../../src/core/buttons.ts';
import { pick, stream } from '../../src/core/random.ts';
import { TUTORIAL } from '../../src/replay/recorder.ts';
import { createWorld } from '../../src/run/floors.ts';
import { step } from '../../src/run/step.ts';

/** Gives the lesson in which random play ends, with every button but those left out. */
function lessonReachedWithout(...banned) {
  const world = createWorld({ ...TUTORIAL, level: null });
  const [hero] = world.heroes;
  const random = stream('1', 'pupil');
  const moves = [
    'right',
    'right+jump',
    'right+up',
    'up',
    'down',
    'right+dash',
    'light',
    'left+light',
    'right+heavy',
    'right+clamber',
  ]
    .filter((move) => !banned.some((name) => move.includes(name)))
    .map((move) => move.split('+').reduce((buttons, name) => buttons | Button[name], 0));
  for (let turn = 0; turn < 900; turn++) {
    const buttons = pick(random, moves);
    for (let tick = 0; tick < 20; tick++) step(world, buttons);
  }
  assert.is(world.outcome, 'playing');
  const { lesson, room } = taskOf(hero);
  assert.ok(hero.x < (room.x + room.width) * 1000);
  return lesson;
}

test('no room is left without its button, and five minutes of blows do not kill', () => {
  const banned = ['right', 'jump', 'down', 'light', 'dash', 'heavy'];
  assert.equal(
    [...banned.map((name) => lessonReachedWithout(name)), lessonReachedWithout()],
    [1, 2, 3, 4, 5, 6, 7],
  );
});

test('each drawing is a rectangle', () => {
  for (const { drawing } of LESSONS)
    assert.is(new Set(drawing.match(/.+/g).map(({ length }) => length)).size, 1, drawing);
});

test.run();
