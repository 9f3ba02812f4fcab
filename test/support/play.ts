import * as assert from 'uvu/assert';
import { ofType, scene } from './scene.ts';

/** A scene in the hall, after some script lines of preparation. */
export function prepared(lines, drawing = undefined, options = undefined) {
  const made = scene(drawing, options);
  made.run(lines);
  return made;
}

export const refusals = (events) => ofType(events, 'refused').map(({ reason }) => reason);

export const ticksOf = (events, type) => ofType(events, type).map(({ tick }) => tick);

export const gaps = (ticks) => ticks.slice(1).map((tick, index) => tick - ticks[index]);

export const upTo = (count) => Array.from({ length: count }, (_, index) => index);

/** Checks that each choice came up within four standard deviations of its share of the weights. */
export function assertShares(weights, rolls, roll) {
  const counts = Object.fromEntries(Object.keys(weights).map((key) => [key, 0]));
  for (let index = 0; index < rolls; index++) counts[roll()]++;
  assert.equal(Object.keys(counts), Object.keys(weights));
  const total = Object.values(weights).reduce((sum, weight) => sum + weight);
  for (const [key, weight] of Object.entries(weights)) {
    const expected = (rolls * weight) / total;
    const deviation = Math.sqrt(expected * (1 - weight / total));
    assert.ok(
      Math.abs(counts[key] - expected) <= 4 * deviation,
      `${key} came up ${counts[key]} times, not about ${Math.round(expected)}`,
    );
  }
}
