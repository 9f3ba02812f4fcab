// The part of `simulate`'s report that is about builds.

import type { Build } from '../bot/ledger.ts';
import { LATE_FROM_DEPTH } from '../bot/ledger.ts';
import type { Result } from '../bot/trial.ts';
import { AFFIX_IDS } from '../content/affixes/affixes.ts';
import { CHARM_IDS } from '../content/charms/charms.ts';
import type { SourceKind } from '../content/damage-sources.ts';
import { KIT_IDS } from '../content/kits/kits.ts';
import { WEAPON_IDS } from '../content/weapons/armoury.ts';
import type { WinCounts } from './tally.ts';
import { formatTally, inPercent, ratio, tallyOf } from './tally.ts';

export type BuildReport = ReturnType<typeof buildReportOf>;

/** Comparing every pair of a very long sweep would take longer than the sweep. */
const MOST_WINS_COMPARED = 2000;

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

export function buildReportOf(results: readonly Result[]) {
  const wins = results.filter(({ outcome }) => outcome === 'won');
  const tally = (kind: keyof Build['taken'], ids: readonly string[]): WinCounts =>
    tallyOf(results, ids, ({ build }) => build.taken[kind]);
  const late = (kind: SourceKind): number =>
    sum(results.map(({ build }) => build.lateDamage[kind] ?? 0));
  const allLate = sum(results.flatMap(({ build }) => Object.values(build.lateDamage)));
  const choices = (kind: keyof Build['choices']): number | null =>
    ratio(sum(wins.map(({ build }) => build.choices[kind])), wins.length);
  return {
    // A charm counts if it is worn at the end, and a weapon or affix once it has made 10 hits. Longer
    // runs take more, so compare these with one another and not with the whole.
    charms: tally('charm', CHARM_IDS),
    weapons: tally('weapon', WEAPON_IDS),
    affixes: tally('affix', AFFIX_IDS),
    kits: tally('kit', KIT_IDS),
    sharedCharms: meanJaccard(
      wins.slice(0, MOST_WINS_COMPARED).map(({ build }) => build.taken.charm),
    ),
    // Means of: offers answered, finds neither plainly better nor worse, purchases, and exits of two.
    choicesInAWin: {
      all: ratio(sum(wins.flatMap(({ build }) => Object.values(build.choices))), wins.length),
      offers: choices('offers'),
      finds: choices('finds'),
      purchases: choices('purchases'),
      exits: choices('exits'),
    },
    // Shares of the health that enemies lost in the last zone. `others` is enemies and allies.
    lateDamage: {
      weapons: ratio(late('weapons'), allLate),
      charms: ratio(late('charms'), allLate),
      statuses: ratio(late('statuses'), allLate),
      terrain: ratio(late('terrain'), allLate),
      others: ratio(late('others'), allLate),
    },
  };
}

/** Over all pairs: what both hold, as a share of what either holds. */
function meanJaccard(sets: readonly string[][]): number | null {
  let total = 0;
  for (const [index, one] of sets.entries())
    for (const other of sets.slice(index + 1)) {
      const both = one.filter((id) => other.includes(id)).length;
      total += both / (one.length + other.length - both || 1);
    }
  return ratio(total, (sets.length * (sets.length - 1)) / 2);
}

export function formatBuilds(report: BuildReport): string[][] {
  const { all, ...choices } = report.choicesInAWin;
  const listed = (
    figures: Record<string, number | null>,
    show: (figure: number | null) => string,
  ): string =>
    Object.entries(figures)
      .map(([name, figure]) => `${name} ${show(figure)}`)
      .join(', ');
  const rounded = (figure: number | null): string => figure?.toFixed(1) ?? '-';
  return [
    formatTally('Charms', report.charms),
    formatTally('Weapons', report.weapons),
    formatTally('Affixes', report.affixes),
    formatTally('Kits', report.kits),
    [
      'Builds',
      `  Charms that two wins share: ${report.sharedCharms?.toFixed(2) ?? '-'} (Jaccard)`,
      `  Choices in a win: ${rounded(all)} (${listed(choices, rounded)})`,
      `  Damage from depth ${LATE_FROM_DEPTH} on:`,
      `    ${listed(report.lateDamage, inPercent)}`,
    ],
  ];
}
