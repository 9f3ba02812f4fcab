// Chooses the drawing for each site of a plan, and which sites hold the floor's fights.

import type { Recruit } from '../../content/zones/zone.ts';
import type { Random } from '../../core/random.ts';
import { chance, pickWeighted, sample } from '../../core/random.ts';
import type { EnemyId } from '../../engine/ids.ts';
import { drawCave } from './cave.ts';
import type { FloorPlan, Site } from './plan.ts';
import { isOrdinary } from './plan.ts';
import { areaOf } from './rooms.ts';
import type { Peril, Template } from './templates.ts';
import { Role, realise } from './templates.ts';

/** Of the ordinary rooms, while there are enemies to spare. */
const FIGHT_SHARE = 80;
/** The first floor has two fights, each of no more kinds of thing than this. */
const FIRST_LESSONS = [1, 3];
/** None lies nearer the start than this share of the route. */
const EARLIEST = { first: 15, later: 8 } as const;
/** A fight that is put together by rank is this many times as likely as one of sleepers. */
const RANKED_WEIGHT = 4;

export interface Casting {
  templates: readonly Template[];
  roster: readonly Recruit[];
  peril: Peril;
  isFirstFloor: boolean;
  /** How many enemies the drawings may hold in all. */
  heads: number;
}

/** The rows of each site, in the plan's order. No template is used twice while another is left. */
export function drawSites(plan: FloorPlan, casting: Casting, random: Random): string[][][] {
  const { isFirstFloor, peril } = casting;
  const used: Template[] = [];
  const choose = (fitting: readonly Template[]): Template => {
    const unused = fitting.filter((template) => !used.includes(template));
    const fresh = unused.length > 0 ? unused : fitting;
    const moving = fresh.filter(({ hasMachines }) => hasMachines);
    const isStill = !isFirstFloor && !used.some(({ hasMachines }) => hasMachines);
    used.push(pickWeighted(random, isStill && moving.length > 0 ? moving : fresh, weightOf));
    return used.at(-1) as Template;
  };
  const draw = (kind: Template['kind'], progress: number, wantsFight: boolean): Template => {
    const fitting = templatesFor(casting, kind, progress);
    const heads = casting.heads - used.reduce((sum, template) => sum + template.heads, 0);
    const met = used.filter((template) => template.heads > 0).length;
    const lessons = isFirstFloor ? (FIRST_LESSONS[met] ?? -1) : Infinity;
    const fights = fitting.filter(
      (other) => other.heads > 0 && other.heads <= heads && other.lessons <= lessons,
    );
    const plain = fitting.filter(
      (other) => other.heads === 0 && !(isFirstFloor && other.lessons > 0),
    );
    return choose(wantsFight && fights.length > 0 ? fights : plain.length > 0 ? plain : fitting);
  };
  const rowsOf = (site: Site): string[][] => {
    const { kind, progress, span } = site;
    const island = (isFight: boolean): string[][] =>
      realise(draw('island', progress, isFight), chance(random, 50), peril, random);
    if (kind === 'cave') return drawCave(areaOf(span), island, peril, random);
    const isLate = progress >= (isFirstFloor ? EARLIEST.first : EARLIEST.later);
    const template = draw(kind, progress, isLate && chance(random, FIGHT_SHARE));
    return realise(template, isMirrored(site, template, random), peril, random);
  };
  // The first floor teaches in order. On any other, the last room is as likely to be a fight as the first.
  const order = isFirstFloor
    ? plan.sites.toSorted((a, b) => a.progress - b.progress)
    : sample(random, plan.sites).sort((a, b) => Number(isOrdinary(a)) - Number(isOrdinary(b)));
  const drawn = new Map(order.map((site) => [site, rowsOf(site)]));
  return plan.sites.map((site) => drawn.get(site) as string[][]);
}

const weightOf = ({ rows }: Template): number =>
  rows.some((row) => row.includes(Role.minion)) ? RANKED_WEIGHT : 1;

function templatesFor(
  { templates, roster }: Casting,
  kind: Template['kind'],
  progress: number,
): Template[] {
  const isMet = (type: EnemyId): boolean =>
    roster.some((recruit) => recruit.type === type && recruit.from <= progress);
  return templates.filter((template) => template.kind === kind && template.cast.every(isMet));
}

/** Fights, and rooms with a purpose, are drawn to be entered from the left. */
function isMirrored(site: Site, { heads }: Template, random: Random): boolean {
  const { span, entrance } = site;
  const isBeside = entrance !== null && (entrance.x < span.x || entrance.x >= span.x + span.width);
  const hasFront = heads > 0 || !isOrdinary(site);
  return isBeside && hasFront ? entrance.x > span.x : chance(random, 50);
}
