import { Button } from '../../src/core/buttons.ts';
import { step } from '../../src/run/step.ts';
import { Controls } from '../../src/ui/input/controls.ts';
import { Decoder } from '../../src/ui/input/decoder.ts';
import { actionOf, DEFAULT_BINDINGS } from '../../src/ui/input/keys.ts';
import { HALL, scene } from './scene.ts';

const TICK_MS = 1000 / 60;

/**
 * Fingers on a keyboard, the terminal that they type into, and the game behind it. With no
 * key-up, the last key down repeats after `delay`, and pressing another ends that for good.
 */
export function keyboard(
  drawing = HALL,
  { delay = 500, interval = 33, keyUp = false, running = 'hold', pace = 'realtime' } = {},
) {
  const stage = scene(drawing);
  const decoder = new Decoder();
  const controls = new Controls({ running, pace });
  controls.hasKeyUp = keyUp;
  let now = 0;
  let repeating = null;
  const events = [];

  const send = (key, phase, at) => {
    const bytes = keyUp ? `\x1b[${key.codePointAt(0)};1:${phase}u` : key;
    for (const report of decoder.feed(bytes)) {
      const action = actionOf(DEFAULT_BINDINGS, report.name);
      if (action in Button) controls.key(action, report.phase, stage.world, at);
      else controls.otherKey();
    }
  };
  const down = (key) => {
    repeating = { key, at: now + delay };
    send(key, 1, now);
  };
  const up = (key) => {
    if (repeating?.key === key) repeating = null;
    if (keyUp) send(key, 3, now);
  };
  /** Lets time pass, and gives how far the player moved sideways in each tick. */
  const pass = (ms, until = () => false) => {
    const moves = [];
    for (const end = now + ms; now < end - 1 && !until(); ) {
      now += TICK_MS;
      for (; repeating && repeating.at <= now; repeating.at += interval)
        send(repeating.key, 2, repeating.at);
      const { x } = stage.player;
      const latest = step(stage.world, controls.next(stage.world, now));
      controls.observe(latest);
      events.push(...latest);
      moves.push(stage.player.x - x);
    }
    return moves;
  };
  const tap = (key, thenMs = 0) => {
    down(key);
    const moves = pass(50);
    up(key);
    return [...moves, ...pass(thenMs)];
  };
  return { ...stage, down, up, pass, tap, events };
}

export const distance = (moves) => moves.reduce((total, move) => total + move, 0);

/** Milliseconds until the last tick with any movement. */
export const movesFor = (moves) => (moves.findLastIndex((move) => move !== 0) + 1) * TICK_MS;
