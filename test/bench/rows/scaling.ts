// Measured inside a warm process, where start-up cannot hide a cost that grows too fast.
import { loadMap } from '../../../src/maps/load-map.ts';
import { parseScript } from '../../../src/replay/parse.ts';
import { nextInput, startOfScript } from '../../../src/replay/playback.ts';
import { Run } from '../../../src/replay/run.ts';
import { Canvas } from '../../../src/ui/canvas.ts';
import { View } from '../../../src/ui/view.ts';
import { busyScript, startOf, storeys } from '../inputs.ts';
import { apart, cpuTime, liveBytes, median, megabytes, ms, times, within } from '../measure.ts';

/** For each, the map and the script at one times and at ten times the size. */
const CASES = {
  'map area': (scale) => [storeys(100 * scale, 240), busyScript(600)],
  entities: (scale) => [storeys(100 * scale, 120, 480 * scale), busyScript(3000)],
  'script length': (scale) => [storeys(100, 24), busyScript(72_000 * scale)],
};

/** Loads, plays and records, and draws the last frame. Gives all that it made. */
function playThrough(map, text) {
  const script = parseScript('script.txt', text);
  const run = Run.begin(startOf('1', loadMap({ file: 'map.txt', text: map }).level));
  const cursor = startOfScript();
  const next = () => nextInput(script, cursor, run.world, console.error);
  for (let input = next(); input !== null; input = next()) run.play(input);
  const view = new View();
  view.draw(new Canvas(80, 24), run.world);
  return { script, run, view };
}

export function measure(name) {
  const sizes = [1, 10].map(CASES[name]);
  for (const inputs of sizes) playThrough(...inputs);
  return sizes.map((inputs) => {
    const kept = [];
    const trials = times(5, () => {
      const before = liveBytes();
      const time = cpuTime(() => kept.push(playThrough(...inputs)));
      return { time, bytes: liveBytes() - before };
    });
    return {
      time: Math.min(...trials.map(({ time }) => time)),
      bytes: median(trials.map(({ bytes }) => bytes)),
    };
  });
}

export default function scaling() {
  return Object.keys(CASES).flatMap((name) => {
    const [small, large] = apart('scaling', 'measure', name);
    return [
      within(`Ten times the ${name}: time`, ms, large.time, 'a tenth', small.time, 15),
      within(`Ten times the ${name}: memory`, megabytes, large.bytes, 'a tenth', small.bytes, 15),
    ];
  });
}
