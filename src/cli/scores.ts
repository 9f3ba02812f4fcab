import { KITS } from '../content/kits/kits.ts';
import { VICE_LEVELS } from '../content/vices/vices.ts';
import { bestScores, cellOfBest, describePace, type ListedScore } from '../profile/score.ts';
import { findHome } from '../storage/home.ts';
import { listScores } from '../storage/scores.ts';
import { clockTime, nameOfCause, printable } from '../ui/text/wording.ts';
import { complain, jsonLine, print, warn } from './print.ts';

interface ScoresOptions {
  kit?: string;
  vice?: number;
  daily?: boolean;
  partner?: boolean;
  table?: boolean;
  json?: boolean;
}

const HEADINGS = '# Seed Depth End Time Pace Date Points Kit Vice Players Rules Recording'.split(
  ' ',
);

export async function scores({ table, json, partner, ...wanted }: ScoresOptions): Promise<void> {
  const all = await listScores(findHome(), warn);
  const players = partner ? 2 : 1;
  const listed = all.filter(
    (score) =>
      score.players >= players &&
      (['kit', 'vice', 'daily'] as const).every(
        (field) => wanted[field] === undefined || wanted[field] === score[field],
      ),
  );
  if (listed.length === 0) return complain(`no ${all.length > 0 ? 'such ' : ''}run has ended yet`);
  if (!json)
    return print(
      inColumns(table ? byKitAndVice(listed, players) : [HEADINGS, ...listed.map(rowOf)]),
    );
  const shown = table
    ? bestScores(listed, players).flatMap(({ best }) => best.filter((score) => !!score))
    : listed;
  if (shown.length > 0) await print(shown.map(jsonLine).join('\n'));
}

const rowOf = (score: ListedScore): string[] => [
  String(score.rank ?? '-'),
  printable(score.seed),
  String(score.depth),
  score.outcome === 'won' ? 'won' : printable(nameOfCause(score.cause ?? '')),
  clockTime(score.ticks),
  describePace(score),
  score.endedAt.slice(0, 10),
  String(score.points ?? '-'),
  printable(score.kit),
  String(score.vice),
  String(score.players),
  String(score.rules),
  printable(score.recordings.join(' ')),
];

const byKitAndVice = (listed: readonly ListedScore[], players: number): string[][] => [
  ['Vice', ...VICE_LEVELS.map(String)],
  ...bestScores(listed, players).map(({ kit, best }) => [KITS[kit].name, ...best.map(cellOfBest)]),
];

function inColumns(table: readonly string[][]): string {
  const widths = (table[0] ?? []).map((_, column) =>
    table.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
  );
  const lineOf = (row: string[]): string =>
    row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  ');
  return table.map((row) => lineOf(row).trimEnd()).join('\n');
}
