import { Button } from '../../src/core/buttons.ts';
import { between, chance, stream } from '../../src/core/random.ts';
import { loadMap } from '../../src/maps/load-map.ts';
import { parseScript } from '../../src/replay/parse.ts';
import { nextInput, startOfScript } from '../../src/replay/playback.ts';
import { Run } from '../../src/replay/run.ts';
import { startFrom } from '../../src/storage/open.ts';

/** A walled yard with its loot shut in a cellar, a merchant to the left and the exit far right. */
export const YARD = `${[
  ...Array(6).fill(`#${' '.repeat(58)}#`),
  `# M @${' '.repeat(52)}> #`,
  '#'.repeat(60),
  `#!${'#'.repeat(58)}`,
  '#'.repeat(60),
].join('\n')}\n`;

export function startOn(text = YARD, seed = '1', file = 'yard.txt') {
  const map = text === null ? null : { file, text };
  return { seed, depth: 1, map, level: map && loadMap(map).level };
}

/** Plays a script from its own header, as `--headless` does. */
export async function replay(text, onInput = (_run) => {}) {
  const script = parseScript('run.txt', text);
  const run = Run.begin(await startFrom({}, script, () => {}));
  const cursor = startOfScript();
  const failures = [];
  for (;;) {
    const input = nextInput(script, cursor, run.world, (message) => failures.push(message));
    if (input === null) return { run, world: run.world, failures };
    run.play(input);
    onInput(run);
  }
}

/** A script of seeded chords, with no use key, for a player too healthy to die. */
export function brawl(seed, ticks) {
  const random = stream(seed, 'brawl');
  const names = Object.keys(Button).filter((name) => name !== 'use');
  const lines = ['hp 1000000'];
  for (let left = ticks, held = 0; left > 0; left -= held) {
    held = Math.min(left, between(random, 1, 20));
    lines.push(`${names.filter(() => chance(random, 25)).join('+') || 'wait'} ${held}`);
  }
  return `${lines.join('\n')}\n`;
}
