// The part of `simulate`'s report that is about the ways that runs took.

import type { Result } from '../bot/trial.ts';
import { ZONES } from '../content/zones/zones.ts';
import type { Location } from '../engine/places.ts';
import type { WinCounts } from './tally.ts';
import { formatTally, tallyOf } from './tally.ts';

type Names = (route: readonly Location[]) => (string | undefined)[];

/** Only the runs that got to the last zone have a whole route. */
function zonesOf(route: readonly Location[]): string[] {
  const zones = [...new Set(route.map(({ zone }) => zone))];
  const last = zones.at(-1);
  return last && ZONES[last].next.length === 0 ? [zones.slice(1).join('>')] : [];
}

export function routeReportOf(results: readonly Result[]) {
  const tally = (namesIn: Names): WinCounts => {
    const names = new Set(results.flatMap(({ route }) => namesIn(route)));
    const ids = [...names].filter((name) => name !== undefined).sort();
    return tallyOf(results, ids, ({ route }) => namesIn(route));
  };
  return {
    zones: tally((route) => route.map(({ zone }) => zone)),
    routes: tally(zonesOf),
    bosses: tally((route) => route.map(({ boss }) => boss)),
    shapes: tally((route) => route.slice(1).map(({ shape }) => shape)),
    omens: tally((route) => route.map(({ omen }) => omen)),
  };
}

export const formatRoutes = (report: ReturnType<typeof routeReportOf>): string[][] => [
  formatTally('Zones', report.zones),
  formatTally('Routes', report.routes),
  formatTally('Bosses', report.bosses),
  formatTally('Shapes', report.shapes),
  formatTally('Omens', report.omens),
];
