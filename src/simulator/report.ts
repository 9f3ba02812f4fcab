// Sums up the runs of `simulate`, as data and as a table.

import type { Result, Trial } from '../bot/trial.ts';
import { DEFAULT_KIT } from '../content/kits/kits.ts';
import { TICKS_PER_SECOND } from '../core/units.ts';
import { LAST_DEPTH } from '../run/route.ts';
import { counted, printable } from '../ui/text/wording.ts';
import { buildReportOf, formatBuilds } from './builds.ts';
import { formatRoutes, routeReportOf } from './routes.ts';

export type SimulationReport = ReturnType<typeof reportOf>;

const BAR_WIDTH = 40;

export function reportOf(
  { seed, skill, weapon, kit = DEFAULT_KIT, vice = 0, style = 'balanced', partner = false }: Trial,
  results: readonly Result[],
) {
  const [wins, deaths, stuck] = (['won', 'died', 'stuck'] as const).map((outcome) =>
    results.filter((result) => result.outcome === outcome),
  ) as [Result[], Result[], Result[]];
  return {
    seed,
    skill,
    style,
    kit,
    vice,
    partner,
    weapon: weapon ?? null,
    runs: results.length,
    won: wins.length,
    died: deaths.length,
    stuck: stuck.length,
    ticks: results.reduce((total, { ticks }) => total + ticks, 0),
    deathsByDepth: tally(deaths.map(({ depth }) => String(depth))),
    deathsByCause: tally(deaths.map(({ cause }) => String(cause))),
    medianRunTicks: median(results.map(({ ticks }) => ticks)),
    medianWinTicks: median(wins.map(({ ticks }) => ticks)),
    medianVitiumTurns: median(wins.map(({ finalTurns }) => finalTurns)),
    stuckSeeds: stuck.map((result) => result.seed),
    ...routeReportOf(results),
    ...buildReportOf(results),
  };
}

/** How often each word comes, the commonest first. */
function tally(words: readonly string[]): Record<string, number> {
  const counts = new Map<string, number>();
  for (const word of words.toSorted()) counts.set(word, (counts.get(word) ?? 0) + 1);
  return Object.fromEntries([...counts].sort(([, a], [, b]) => b - a));
}

/** Of an even count, the lower of the middle two. Null of none. */
const median = (values: readonly number[]): number | null =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) / 2)] ?? null;

export function formatReport(report: SimulationReport): string {
  const { runs, won, died, stuck, skill, weapon, seed, deathsByDepth, deathsByCause } = report;
  const depths = Array.from({ length: LAST_DEPTH }, (_, index) => String(index + 1));
  const byDepth = depths.map((depth): Row => [depth, deathsByDepth[depth] ?? 0]);
  const terms = [
    report.style !== 'balanced' && `${report.style} style`,
    report.kit !== DEFAULT_KIT && `as the ${report.kit}`,
    report.vice > 0 && `at vice ${report.vice}`,
    weapon && `${weapon} only`,
    report.partner && 'with a partner',
  ].filter(Boolean);
  const sections = [
    [
      `${counted(runs, 'run')} by the ${[skill, ...terms].join(', ')}, from seed ${seed}`,
      ...bars(Object.entries({ won, died, stuck }), runs),
    ],
    died > 0 && ['Deaths by depth', ...bars(byDepth, died)],
    died > 0 && ['Deaths by cause', ...bars(Object.entries(deathsByCause), died)],
    [
      'Median length',
      `  any run     ${clock(report.medianRunTicks)}`,
      `  a win       ${clock(report.medianWinTicks)}`,
      `  Vitium      ${won > 0 ? `${report.medianVitiumTurns} turns` : '-'}`,
    ],
    ...formatRoutes(report),
    ...formatBuilds(report),
    stuck > 0 && [`Stuck on seeds: ${report.stuckSeeds.join(', ')}`],
  ];
  return sections.flatMap((lines) => (lines ? [lines.map(printable).join('\n')] : [])).join('\n\n');
}

type Row = [label: string, count: number];

const bars = (rows: readonly Row[], total: number): string[] =>
  rows.map(([label, count]) => {
    const share = `${Math.round((100 * count) / total)}%`;
    const bar = '#'.repeat(Math.ceil((BAR_WIDTH * count) / total));
    return `  ${label.padEnd(10)}${String(count).padStart(7)} ${share.padStart(4)}  ${bar}`.trimEnd();
  });

function clock(ticks: number | null): string {
  if (ticks === null) return '-';
  const whole = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(whole / 60)} min ${whole % 60} s`;
}
