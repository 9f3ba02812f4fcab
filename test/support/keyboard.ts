import { defaultSettings } from '../../src/profile/settings.ts';
import { step } from '../../src/run/step.ts';
import { Decoder } from '../../src/ui/input/decoder.ts';
import { Devices } from '../../src/ui/input/devices.ts';
import { ItemChoice } from '../../src/ui/input/item-choice.ts';
import { PlayInput } from '../../src/ui/screens/play/play-input.ts';
import { Hands } from '../typist/hands.ts';
import { HALL, scene } from './scene.ts';

const TICK_MS = 1000 / 60;

/** Hands on a keyboard and mouse, and the game behind them, with no screens or files. */
export function keyboard(
  drawing = HALL,
  { running = 'hold', pace = 'realtime', ...terminal } = {},
) {
  const stage = scene(drawing);
  const { world } = stage;
  const decoder = new Decoder();
  const devices = new Devices(null, () => {});
  const app = {
    settings: { ...defaultSettings(), running, pace, hints: false },
    devices,
    latestKey: {},
  };
  const events = [];
  const play = (input) => {
    const latest = step(world, input);
    playInput.observe(latest);
    events.push(...latest);
  };
  const [hero] = world.heroes;
  const playInput = new PlayInput(
    { app, world, hero, command: play },
    new ItemChoice(hero, { item: null }),
    () => {},
  );
  let now = 0;
  const desk = {
    world,
    press(bytes) {
      for (const report of decoder.feed(bytes)) {
        devices.note(report, now);
        if (report.type === 'key') playInput.key(report, now);
        if (report.type === 'mouse') playInput.mouse(report, now);
      }
    },
    tick() {
      play(playInput.next(now));
      now += TICK_MS;
    },
  };
  return Object.assign(new Hands(desk, terminal), stage, { events, devices });
}

export const distance = (moves) => moves.reduce((total, move) => total + move, 0);

/** Milliseconds until the last tick with any movement. */
export const movesFor = (moves) => (moves.findLastIndex((move) => move !== 0) + 1) * TICK_MS;
