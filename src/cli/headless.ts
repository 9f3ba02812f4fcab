// The same game with no terminal. It touches no file that it was not asked to.

import { setImmediate as hearSignals } from 'node:timers/promises';
import { DEFAULT_KIT } from '../content/kits/kits.ts';
import { seconds, TICKS_PER_SECOND } from '../core/units.ts';
import type { GameEvent } from '../engine/events.ts';
import type { OnFailure, PlayedEvent, Reporter } from '../replay/seam.ts';
import type { Summary } from '../run/summary.ts';
import { findHome } from '../storage/home.ts';
import { ProgressFile } from '../storage/progress-file.ts';
import { ENDING_SIGNALS } from '../terminal/signals.ts';
import { type AnyReplayer, TodaysReplayer } from '../ui/playback/todays-replayer.ts';
import { clockTime, describeOutcome, lootSeedLine, printable } from '../ui/text/wording.ts';
import type { Launch } from './launch.ts';
import { Status } from './options.ts';
import { complain, jsonLine, print, warn } from './print.ts';
import { Splits } from './splits.ts';

/** A bot on a map with no way out would otherwise play for ever. */
const LONGEST_BOT_RUN = seconds(2 * 60 * 60);
const LAST_TICK = { script: Number.POSITIVE_INFINITY, bot: LONGEST_BOT_RUN, keyboard: 0 };
const MOST_COMPLAINTS = 20;
const LINES_A_WRITE = 500;
const MS_BETWEEN_PAUSES = 50;

export async function runHeadless(launch: Launch): Promise<void> {
  const { options, outputs } = launch;
  if (launch.kind === 'script') for (const caveat of launch.caveats) warn(caveat);
  if (launch.kind === 'keyboard' && options.ticks === undefined)
    complain(
      'no input, so this is the starting state; give a script, - for standard input, or --bot',
    );

  const replayer =
    launch.kind === 'keyboard'
      ? new TodaysReplayer(launch.start, () => 0, options.record !== undefined)
      : launch.replayer;
  const film =
    options.frame || options.cast ? new (await import('./film.ts')).Film(replayer, options) : null;
  const wav =
    options.wav === undefined ? null : new (await import('./wav.ts')).Wav(options.wav, replayer);
  const writeFiles = onAnyExit(() => outputs.close([replayer.recording], film, wav));
  const lastTick = options.ticks ?? LAST_TICK[launch.kind];
  const { onFailure, countTheRest } = failureReporter();
  const log = eventLog(replayer);
  const splits = Splits.of(replayer);

  const lines: string[] = [];
  let pausedAt = performance.now();
  let events: PlayedEvent[] | null = replayer.takeEvents();
  for (; events; events = replayer.advance(onFailure, lastTick)) {
    film?.observe(events);
    wav?.observe(events);
    for (const event of events) {
      log(event);
      splits?.note(event);
      if (options.events) lines.push(jsonLine((replayer as Reporter).eventAsJson(event)));
    }
    if (lines.length >= LINES_A_WRITE) await print(lines.splice(0).join('\n'));
    if (performance.now() - pausedAt > MS_BETWEEN_PAUSES) {
      await hearSignals();
      pausedAt = performance.now();
    }
  }
  countTheRest();
  writeFiles();

  if (options.frame && film) lines.push(film.frame());
  if (options.json) lines.push(jsonLine({ ...summaryOf(replayer), race: splits?.all }));
  else if (!options.frame)
    lines.push(...describe(replayer.summary() as Summary), ...(splits?.lines ?? []));
  await print(lines.join('\n'));
}

/** A locked kit or vice plays unranked. The world cannot know that, or it would replay differently elsewhere. */
function summaryOf(replayer: AnyReplayer): object {
  if (!(replayer instanceof TodaysReplayer)) return replayer.summary();
  const summary = replayer.summary();
  const { kit, vice, ranked } = summary;
  if (kit === DEFAULT_KIT && vice === 0) return summary;
  const isOpen = new ProgressFile(findHome(), warn).progress.allows({
    ...replayer.start,
    kit,
    vice,
  });
  return { ...summary, ranked: ranked && isOpen };
}

/**
 * Sees that `write` runs once: when the function that this gives is called, or else as a signal,
 * a closed pipe or a crash ends the program. After a crash, the recording then reproduces it.
 */
function onAnyExit(write: () => void): () => void {
  let isWritten = false;
  const writeOnce = (): void => {
    if (isWritten) return;
    isWritten = true;
    write();
  };
  process.prependListener('exit', writeOnce);
  for (const signal of ENDING_SIGNALS)
    process.once(signal, () => {
      writeOnce();
      // Ending by the signal itself lets a shell's loop stop too.
      process.kill(process.pid, signal);
    });
  return writeOnce;
}

/** After one checkpoint differs they all will, so only the first is reported. */
function failureReporter(): { onFailure: OnFailure; countTheRest(): void } {
  let complaints = 0;
  let diverged = false;
  const onFailure: OnFailure = (message, isCheckpoint) => {
    if (!(isCheckpoint && diverged) && complaints++ < MOST_COMPLAINTS) complain(message);
    diverged ||= isCheckpoint;
    process.exitCode = Status.failed;
  };
  const countTheRest = (): void => {
    const rest = complaints - MOST_COMPLAINTS;
    if (rest > 0) complain(`and ${rest} more ${rest === 1 ? 'check' : 'checks'} failed`);
  };
  return { onFailure, countTheRest };
}

/** Writes each floor's loot seed, and each new reason for a refusal, to standard error. */
function eventLog(reporter: Reporter): (event: PlayedEvent) => void {
  const said = new Set<string>();
  return (played) => {
    // The fields that are read here and in `describe` are documented, so every release has them.
    const event = played as GameEvent;
    if (event.type === 'floor') console.error(lootSeedLine(event.name, event.seed));
    if (event.type !== 'refused') return;
    const reason = reporter.describeRefusal(event);
    if (!said.has(reason)) console.error(`Refused at tick ${event.tick}: ${reason}`);
    said.add(reason);
  };
}

function describe(summary: Summary): string[] {
  const { name, seed, tick, hash, player, partner, enemies, loot } = summary;
  const at = ({ x, y }: { x: number; y: number }): string => `at ${x},${y}`;
  const stateOf = (hero: Summary['player']): string =>
    `${hero.hp}/${hero.maxHp} health, ${hero.gold} gold, ${hero.weapon}, ${at(hero)}`;
  return [
    `${describeOutcome(summary)}, after ${tick < TICKS_PER_SECOND ? '' : `${clockTime(tick)}, `}${tick} ticks. Hash ${hash}`,
    `${printable(name)}, seed ${printable(seed)}`,
    `Player   ${stateOf(player)}`,
    ...(partner ? [`Partner  ${stateOf(partner)}`] : []),
    ...enemies.map((enemy) => `Enemy    ${enemy.type} ${enemy.hp}/${enemy.maxHp} ${at(enemy)}`),
    ...loot.map((item) => `Loot     ${item.item} tier ${item.tier} ${at(item)}`),
  ];
}
