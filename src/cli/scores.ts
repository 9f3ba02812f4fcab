import { findHome } from '../storage/home.ts';
import { describePace, listScores } from '../storage/scores.ts';
import { clockTime, nameOfCause, printable } from '../ui/text/wording.ts';
import { complain, jsonLine, print, warn } from './output.ts';

const HEADINGS = ['#', 'Seed', 'Depth', 'End', 'Time', 'Pace', 'Date', 'Rules', 'Recording'];

export async function scores({ json }: { json?: boolean }): Promise<void> {
  const listed = await listScores(findHome(), warn);
  if (listed.length === 0) return complain('no run has ended yet');
  if (json) return print(listed.map(jsonLine).join('\n'));

  const rows = listed.map((score) => [
    String(score.rank ?? '-'),
    printable(score.seed),
    String(score.depth),
    score.outcome === 'won' ? 'won' : printable(nameOfCause(score.cause ?? '')),
    clockTime(score.ticks),
    describePace(score),
    score.endedAt.slice(0, 10),
    String(score.rules),
    printable(score.recordings.join(' ')),
  ]);
  const table = [HEADINGS, ...rows];
  const widths = HEADINGS.map((_, column) =>
    table.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
  );
  const lineOf = (row: string[]): string =>
    row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  ');
  await print(table.map((row) => lineOf(row).trimEnd()).join('\n'));
}
