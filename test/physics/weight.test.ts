import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { hitStopOf } from '../../src/ui/app/hit-stop.ts';
import { damageTo, ofType, scene } from '../support/scene.ts';

test('`cut` halves a rise, and does nothing to a fall or on the ground', () => {
  const speedAfter = (lines) => {
    const { run, player } = scene();
    run(lines);
    return player.vy;
  };
  assert.equal(['jump; wait', 'jump; cut', 'cut'].map(speedAfter), [348, 163, 0]);
  assert.is(speedAfter('jump; wait 25; cut'), speedAfter('jump; wait 26'));
});

test('`aim` turns an attack, and the player, for 20 ticks', () => {
  const aimAfter = (lines) => ofType(scene().run(lines), 'attack')[0].aim;
  assert.equal(
    [
      'aim 135; right+light',
      'aim 45; wait 19; light',
      'aim 45; wait 20; light',
      'aim 135; wait 30; light',
    ].map(aimAfter),
    [135, 45, 0, 180],
  );
});

/** Dashes at an enemy so many ticks before its attack would land. */
function dashAt(enemy, early) {
  const setUp = `spawn ${enemy}`;
  const [hit] = ofType(scene().run(`${setUp}; wait 300`), 'hit');
  const { run, player } = scene();
  const events = run(`${setUp}; wait ${hit.tick - early - 1}; dash; wait 9`);
  return [ofType(events, 'evade').length, damageTo(events, 'player').length, player.dashCooldown];
}

test('a dash through an attack at the last moment is ready again at once, and an early one is not', () => {
  assert.equal(dashAt('skeleton 2', 0), [1, 0, 0]);
  assert.equal(dashAt('skeleton 2', 2), [1, 0, 0]);
  assert.equal(dashAt('skeleton 2', 20), [0, 0, 36]);
  assert.equal(dashAt('archer 9', 5), [1, 0, 0]);
});

test('a harder blow holds the world still for longer', () => {
  const blow = (damage, heavy) => ({ type: 'hit', target: 'slime', tags: ['blow'], damage, heavy });
  assert.equal(
    [blow(10, false), blow(25, false), blow(14, true), blow(500, true)].map(hitStopOf),
    [2, 4, 5, 7],
  );
});

test.run();
