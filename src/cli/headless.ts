// The same game with no terminal. It touches no file that it was not asked to.
import { seconds, TICKS_PER_SECOND } from '../core/units.ts';
import type { GameEvent } from '../engine/events.ts';
import { takeEvents, type World } from '../engine/world.ts';
import { nextInput, startOfScript } from '../replay/playback.ts';
import { Run, type Source } from '../replay/run.ts';
import { summarise, summariseEvent } from '../run/summary.ts';
import { caveatsOf } from '../storage/open.ts';
import {
  clockTime,
  describeOutcome,
  describeRefusal,
  lootSeedLine,
  printable,
} from '../ui/text/wording.ts';
import type { Launch } from './game.ts';
import { Status } from './options.ts';
import { complain, jsonLine, print, warn } from './output.ts';

/** A bot on a map with no way out would otherwise play for ever. */
const LONGEST_BOT_RUN = seconds(2 * 60 * 60);
const MOST_COMPLAINTS = 20;
const LINES_A_WRITE = 500;

export async function runHeadless({ options, start, script, bot, record }: Launch): Promise<void> {
  for (const caveat of script ? caveatsOf(script) : []) warn(caveat);
  if (!script && !bot && options.ticks === undefined)
    complain(
      'no input, so this is the starting state; give a script, - for standard input, or --bot',
    );

  const run = Run.begin(start, options.record !== undefined);
  const { world } = run;
  const film = options.frame || options.cast ? new (await import('./film.ts')).Film(options) : null;
  const lastTick = options.ticks ?? (script ? Number.POSITIVE_INFINITY : bot ? LONGEST_BOT_RUN : 0);
  const source = script
    ? scriptSource(script)
    : (now: World) => (now.outcome === 'playing' ? (bot?.(now) ?? 0) : null);
  const log = eventLog();

  let lines: string[] = [];
  let events: GameEvent[] | null = takeEvents(world);
  try {
    while (events) {
      film?.observe(world, events);
      for (const event of events) {
        log(event);
        if (options.events) lines.push(jsonLine(summariseEvent(event)));
      }
      if (lines.length >= LINES_A_WRITE) {
        await print(lines.join('\n'));
        lines = [];
      }
      const input = source(world);
      const isOutOfTime = typeof input === 'number' && world.tick >= lastTick;
      events = input === null || isOutOfTime ? null : run.play(input);
    }
  } finally {
    // After a crash too: the recording then reproduces it.
    await record(run);
  }

  const frame = film?.finish(world);
  if (options.frame && frame) lines.push(frame);
  if (options.json) lines.push(jsonLine(summarise(world)));
  else if (!options.frame) lines.push(...describe(world));
  await print(lines.join('\n'));
}

/** After one checkpoint differs they all will, so only the first is reported. */
function scriptSource(script: NonNullable<Launch['script']>): Source {
  const cursor = startOfScript();
  let complaints = 0;
  let diverged = false;
  const onFailure = (message: string, isCheckpoint: boolean): void => {
    if (!(isCheckpoint && diverged) && complaints++ < MOST_COMPLAINTS) complain(message);
    diverged ||= isCheckpoint;
    process.exitCode = Status.failed;
  };
  return (world) => nextInput(script, cursor, world, onFailure);
}

/** Writes each floor's loot seed, and each new reason for a refusal, to standard error. */
function eventLog(): (event: GameEvent) => void {
  const said = new Set<string>();
  return (event) => {
    if (event.type === 'floor') console.error(lootSeedLine(event.name, event.seed));
    if (event.type !== 'refused') return;
    const reason = describeRefusal(event.reason, event.subject);
    if (!said.has(reason)) console.error(`Refused at tick ${event.tick}: ${reason}`);
    said.add(reason);
  };
}

function describe(world: World): string[] {
  const { name, seed, tick, hash, player, enemies, loot } = summarise(world);
  const at = ({ x, y }: { x: number; y: number }): string => `at ${x},${y}`;
  return [
    `${describeOutcome(world)}, after ${tick < TICKS_PER_SECOND ? '' : `${clockTime(tick)}, `}${tick} ticks. Hash ${hash}`,
    `${printable(name)}, seed ${printable(seed)}`,
    `Player   ${player.hp}/${player.maxHp} health, ${player.gold} gold, ${player.weapon}, ${at(player)}`,
    ...enemies.map((enemy) => `Enemy    ${enemy.type} ${enemy.hp}/${enemy.maxHp} ${at(enemy)}`),
    ...loot.map((item) => `Loot     ${item.item} tier ${item.tier} ${at(item)}`),
  ];
}
