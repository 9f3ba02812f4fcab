import { quote } from '../core/input-error.ts';
import type { World } from '../engine/world.ts';
import { hashOf } from '../engine/world.ts';
import type { Input } from '../run/input.ts';
import { type Summary, summarise } from '../run/summary.ts';
import type { Line, Script } from './script.ts';

/** A place in a script. It is plain data, so a copy of it beside a copy of the world is a bookmark. */
export interface Cursor {
  line: number;
  /** Ticks of that line already played. */
  ticks: number;
}

export const startOfScript = (): Cursor => ({ line: 0, ticks: 0 });

/**
 * The script's next input, or null at its end. Each `expect` on the way is checked against
 * `world`, and `onFailure` hears of those that do not hold.
 */
export function nextInput(
  script: Script,
  cursor: Cursor,
  world: World,
  onFailure: (message: string, isCheckpoint: boolean) => void,
): Input | null {
  let summary: Summary | undefined;
  for (let line = script.lines[cursor.line]; line; line = script.lines[cursor.line]) {
    if (line.kind === 'hold' && cursor.ticks < line.ticks && world.outcome === 'playing') {
      cursor.ticks++;
      return line.buttons;
    }
    const number = script.lineNumbers[cursor.line];
    cursor.line++;
    cursor.ticks = 0;
    if (line.kind === 'command') return line.command;
    if (line.kind === 'hold') continue;
    const isCheckpoint = line.path.toLowerCase() === 'hash';
    // A checkpoint needs none of the rest, and a recording has hundreds.
    if (!isCheckpoint) summary ??= summarise(world);
    const facts = summary ?? { tick: world.tick, hash: hashOf(world) };
    const failure = check(line, facts, isCheckpoint);
    if (failure) onFailure(`${script.file}:${number}: ${failure}`, isCheckpoint);
  }
  return null;
}

function check(
  { path, value }: Extract<Line, { kind: 'expect' }>,
  summary: Pick<Summary, 'tick' | 'hash'>,
  isCheckpoint: boolean,
): string | null {
  const found = valueAt(summary, path);
  const text = typeof found === 'string' ? found : JSON.stringify(found);
  const squeeze = (words: string): string => words.toLowerCase().replace(/\s/g, '');
  if (text !== undefined && squeeze(text) === squeeze(value)) return null;
  if (isCheckpoint)
    return `the replay diverged by the checkpoint at tick ${summary.tick}: expected hash ${quote(value)}, found "${text}"`;
  const truth = text === undefined ? 'there is no such value' : `it is ${quote(text)}`;
  return `expected ${quote(path)} to be ${quote(value)} at tick ${summary.tick}, but ${truth}`;
}

function valueAt(summary: unknown, path: string): unknown {
  return path.split('.').reduce((parent, step) => {
    if (typeof parent !== 'object' || parent === null) return undefined;
    const key = Object.getOwnPropertyNames(parent).find(
      (name) => name.toLowerCase() === step.toLowerCase(),
    );
    return key === undefined ? undefined : (parent as Record<string, unknown>)[key];
  }, summary);
}
