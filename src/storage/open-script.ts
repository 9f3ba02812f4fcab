// Finds the replayer for a script: today's, or that of the release whose rules it names.

import { DEFAULT_KIT } from '../content/kits/kits.ts';
import { InputError } from '../core/input-error.ts';
import { RULES_VERSION } from '../engine/world.ts';
import type { ScriptLabel } from '../replay/label.ts';
import { readLabel } from '../replay/label.ts';
import { parseScript } from '../replay/parse.ts';
import type { OpenedScript } from '../ui/app/store.ts';
import { TodaysReplayer } from '../ui/playback/todays-replayer.ts';
import { clockTime, describeOutcome } from '../ui/text/wording.ts';
import { loadOldPlayer } from './old-players.ts';
import { mapFor, readScriptText, startFrom, type Wishes } from './open.ts';

export interface ScriptWishes extends Wishes {
  records: boolean;
  /** The kit is the day's, so rules that have no kits may do without it. */
  daily?: boolean;
  /** Hears of oddities in its map. */
  warn(warning: string): void;
}

export async function openScript(path: string, opening: ScriptWishes): Promise<OpenedScript> {
  const { file, text } = await readScriptText(path);
  const label = readLabel(text);
  const { rules = RULES_VERSION } = label.header;
  const { seed, depth, records, warn } = opening;
  const isCutOff = label.isRecording && !label.result;
  const caveats = isCutOff
    ? [`${file} has no result line: it was cut off, or it ends in a crash.`]
    : [];

  if (opening.partner && (label.isRecording || rules !== RULES_VERSION))
    throw new InputError(
      `${file}: a recording already holds all who played, so it cannot be given a partner`,
    );
  if (rules === RULES_VERSION) {
    const script = parseScript(file, text);
    const start = await startFrom(opening, script, warn);
    if (!isCutOff && script.lines.length === 0) caveats.push(`${file} holds nothing to play.`);
    return { replayer: new TodaysReplayer(start, script, records), caveats };
  }
  const release = rules < RULES_VERSION ? loadOldPlayer(rules) : null;
  if (!release)
    throw new InputError(`${file}: ${whyUnplayable(rules)} ${storedResult(label)}`.trim());
  const wantsKit = !opening.daily && (opening.kit ?? DEFAULT_KIT) !== DEFAULT_KIT;
  if (wantsKit || opening.vice || opening.boss || opening.tutorial || opening.ghost)
    throw new InputError(
      `${file}: under its older rules, version ${rules}, it cannot be given a kit, a vice, a boss, the tutorial or a race`,
    );
  if (opening.campaign !== undefined)
    throw new InputError(`${file}: its older rules, version ${rules}, have no campaigns`);
  const map = await mapFor(opening, { file, header: label.header });
  const replayer = release.open({ file, text, seed, depth, map, records });
  if (typeof replayer === 'string') throw new InputError(replayer);
  for (const warning of replayer.warnings) warn(warning);
  return { replayer, caveats };
}

function whyUnplayable(rules: number): string {
  if (rules > RULES_VERSION)
    return `a newer Vitium wrote this (rules version ${rules}); update to play it.`;
  if (rules < 1) return `no release had rules version ${rules}, so it cannot be played.`;
  return `it needs rules version ${rules}, and this copy of Vitium was built without the git history that holds them. Build from a full clone, or install a packed release, to play it.`;
}

const storedResult = ({ result }: ScriptLabel): string =>
  result
    ? `Its stored result: ${describeOutcome(result)}, after ${clockTime(result.tick)} (tick ${result.tick}).`
    : '';
