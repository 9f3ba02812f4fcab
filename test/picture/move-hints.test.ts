import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { watched } from '../support/screen.ts';

const HALL = `${'..............\n'.repeat(6)}.@............\n##############`;
const floor = (tiles) => HALL.replace(/#+$/, `###${tiles}`.padEnd(14, '#'));
const shaft = (width) =>
  `${`#${'.'.repeat(width)}#\n`.repeat(8)}#${'@'.padEnd(width, '.')}#\n${'#'.repeat(width + 2)}`;
const cliff = (height) => `......\n.@....\n${'###...\n'.repeat(height)}######`;

/** The words, a scene that calls for them, and one that falls just short. */
const CASES = [
  ['kick your way up', [shaft(4)], [shaft(5)]],
  ['slide down it', [cliff(5)], [cliff(3)]],
  ['Too far to jump', [floor('.'.repeat(8))], [floor('.'.repeat(5))]],
  ['bounce your blade', [floor('^^')], [floor('^^'), 'weapon bow']],
  ['lifts this', [HALL, 'spawn urn 1'], [HALL, 'spawn urn 5']],
  ['set it down', [HALL, 'spawn urn 1; use'], [HALL, 'spawn urn 1']],
  ['A whip pulls', [HALL, 'give whip; weapon whip'], [HALL]],
];

for (const [words, ...scenes] of CASES)
  test(`"${words}" is said where the move can be made, and only there`, () => {
    const isSaidIn = ([drawing, lines = 'wait']) => {
      const { run, frame } = watched(drawing, { hints: true });
      run(lines);
      return Array.from({ length: 10 }).some(() => run('wait 120') && frame().includes(words));
    };
    assert.equal(scenes.map(isSaidIn), [true, false]);
  });

test.run();
