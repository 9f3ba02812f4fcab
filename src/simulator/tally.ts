// For each thing that a run can take, how many runs of `simulate` took it, and how many of those won.
import type { Result } from '../bot/trial.ts';

export type WinCounts = Record<string, { taken: number; won: number }>;

const LINE_WIDTH = 80;

export const ratio = (part: number, whole: number): number | null =>
  whole === 0 ? null : Math.round((1000 * part) / whole) / 1000;

export const inPercent = (share: number | null): string =>
  share === null ? '-' : `${Math.round(100 * share)}%`;

export function tallyOf(
  results: readonly Result[],
  ids: readonly string[],
  takenBy: (result: Result) => readonly (string | undefined)[],
): WinCounts {
  const tally = Object.fromEntries(ids.map((id) => [id, { taken: 0, won: 0 }]));
  for (const result of results) {
    for (const id of new Set(takenBy(result))) {
      const counts = tally[id ?? ''];
      if (!counts) continue;
      counts.taken++;
      counts.won += Number(result.outcome === 'won');
    }
  }
  return tally;
}

export function formatTally(title: string, tally: WinCounts): string[] {
  const width = Math.max(12, ...Object.keys(tally).map(({ length }) => length));
  const cells = Object.entries(tally)
    .sort(([, a], [, b]) => b.taken - a.taken)
    .map(
      ([id, { taken, won }]) =>
        `  ${id.padEnd(width)}${String(taken).padStart(6)}${inPercent(ratio(won, taken)).padStart(5)} `,
    );
  if (cells.length === 0) return [`${title}: none`];
  const rows = Math.ceil(cells.length / Math.floor(LINE_WIDTH / (cells[0] as string).length));
  return [
    `${title}: runs that took each, and how many of those won`,
    ...Array.from({ length: rows }, (_, row) =>
      cells
        .filter((_, at) => at % rows === row)
        .join('')
        .trimEnd(),
    ),
  ];
}
