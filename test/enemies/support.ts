import * as assert from 'uvu/assert';
import { EFFECTS } from '../../src/engine/effects/effect.ts';
import { Mark } from '../../src/maps/legend.ts';
import { prepared } from '../support/play.ts';
import { blowsTo } from '../support/scene.ts';

export function meet(lines, drawing = undefined) {
  const made = prepared(`hp 100000; ${lines}`, drawing);
  const [enemy] = made.world.enemies;
  const until = (done) => {
    for (let tick = 0; tick < 900 && !done(); tick++) made.run('wait');
    assert.ok(done(), `${enemy.type} never got there`);
  };
  /** Waits for a telegraph to begin, and then until it has `left` ticks to go. */
  const windUp = (left = Number.POSITIVE_INFINITY) =>
    until(() => enemy.windup > 0 && enemy.windup <= left);
  return { ...made, enemy, until, windUp };
}

export const unhurt = (events) => assert.equal(blowsTo(events, 'player'), []);
export const statusesOf = ({ effects }) =>
  effects.map(({ id }) => id).filter((id) => EFFECTS[id].kind === 'status' && !EFFECTS[id].isTimer);
export const countOf = ({ level }, id) => level.marks.filter((mark) => mark === Mark[id]).length;

/** The last rows of a drawing, under 6 rows of air. */
export const underSky = (...rows) =>
  [...Array(6).fill('.'.repeat(rows[0].length)), ...rows].join('\n');
