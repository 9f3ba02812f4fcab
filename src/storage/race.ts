// Opens a recording to race against.

import { resolve } from 'node:path';
import { InputError } from '../core/input-error.ts';
import { seconds } from '../core/units.ts';
import { RULES_VERSION } from '../engine/world.ts';
import { type Ghost, type Leg, trace } from '../replay/ghost.ts';
import { readLabel } from '../replay/label.ts';
import { parseScript } from '../replay/parse.ts';
import type { Origin } from '../replay/recorder.ts';
import { RunReplayer } from '../replay/replayer.ts';
import { Run } from '../replay/run.ts';
import { readScriptText, startFrom, type Wishes } from './open.ts';

const LONGEST_HOURS = 2;

export async function openGhost(path: string, onRead?: Wishes['onRead']): Promise<Ghost> {
  const { file, text } = await readScriptText(path);
  const refusal = (why: string): InputError => new InputError(`${file} cannot be raced: ${why}`);
  const { rules = RULES_VERSION } = readLabel(text).header;
  if (rules !== RULES_VERSION)
    throw refusal(
      `it was played under rules version ${rules}, and its seed has other floors under today's, version ${RULES_VERSION}.${rules < RULES_VERSION ? ' It can still be watched.' : ''}`,
    );
  const script = parseScript(file, text);
  if (script.header.world) throw refusal('it begins in the middle of a run. Race the first part.');
  if (script.ticks === 0) throw refusal('it holds nothing to play.');
  if (script.ticks > seconds(LONGEST_HOURS * 60 * 60))
    throw refusal(`it is longer than the limit of ${LONGEST_HOURS} hours.`);

  const start = await startFrom({ onRead }, script, () => {});
  const replayer = new RunReplayer(Run.begin(start, false), script);
  const { world } = replayer.run;
  const legs: Leg[] = [];
  const onFailure = (message: string, isCheckpoint: boolean): void => {
    if (isCheckpoint) throw new InputError(`${message}, so it cannot be raced`);
  };
  do trace(legs, world);
  while (replayer.advance(onFailure));
  const { outcome, depth, tick, cause } = world;
  const { level: _, ...origin } = start;
  return { file: resolve(path), origin, legs, end: { outcome, depth, tick, cause } };
}

/** For a race that is under way. The racer may have chosen another kit or vice, but not other floors. */
export async function reopenGhost(
  path: string,
  { seed, depth, boss, map }: Origin,
): Promise<Ghost> {
  const ghost = await openGhost(path);
  const { origin } = ghost;
  if (
    origin.seed !== seed ||
    origin.depth !== depth ||
    origin.boss !== boss ||
    origin.map?.text !== map?.text
  )
    throw new InputError(`${path} now holds a run with another seed, depth or map`);
  return ghost;
}
