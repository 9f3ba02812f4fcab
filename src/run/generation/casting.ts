// Chooses the drawing for each site of a plan, and which sites hold the floor's situations.

import type { Recruit } from '../../content/zones/zone.ts';
import type { Random } from '../../core/random.ts';
import { chance, pick, sample } from '../../core/random.ts';
import type { EnemyId } from '../../engine/ids.ts';
import { contains } from '../../engine/terrain/level.ts';
import { CAVE_SITUATIONS, drawCave } from './cave.ts';
import type { FloorPlan, Site } from './plan.ts';
import { isThoroughfare } from './plan.ts';
import { areaOf } from './rooms.ts';
import type { Peril, Template } from './templates.ts';
import { realise } from './templates.ts';

const SITUATIONS = { fewest: 3, most: 4, oneMore: 25 } as const;
/** The first floor has two, each of no more kinds of thing than this. */
const FIRST_LESSONS = [1, 3];
/** None lies nearer the start than this share of the route. */
const EARLIEST = { first: 20, later: 8 } as const;

export interface Casting {
  templates: readonly Template[];
  roster: readonly Recruit[];
  peril: Peril;
  isFirstFloor: boolean;
}

/** The rows of each site, in the plan's order. No template is used twice while another is left. */
export function drawSites(plan: FloorPlan, casting: Casting, random: Random): string[][][] {
  const uses = new Map<Template, number>();
  const choose = (fitting: readonly Template[]): Template => {
    const fewest = Math.min(...fitting.map((template) => uses.get(template) ?? 0));
    const template = pick(
      random,
      fitting.filter((other) => (uses.get(other) ?? 0) === fewest),
    );
    uses.set(template, fewest + 1);
    return template;
  };
  const lessons = lessonsBySite(plan, casting, random);
  return plan.sites.map((site) => {
    if (site.kind === 'cave') {
      const island = (isSituation: boolean): string[][] => {
        const template = choose(templatesFor(casting, 'island', 100, isSituation));
        return realise(template, chance(random, 50), casting.peril, random);
      };
      return drawCave(areaOf(site.span), island, casting.peril, random);
    }
    const most = lessons.get(site) ?? -1;
    const kind = site.kind === 'nook' ? 'gate' : site.kind;
    const situations = templatesFor(casting, kind, site.progress, true).filter(
      (template) => template.lessons <= most,
    );
    const template = choose(
      situations.length > 0 ? situations : templatesFor(casting, kind, site.progress, false),
    );
    return realise(template, isMirrored(site, template, random), casting.peril, random);
  });
}

function templatesFor(
  { templates, roster, isFirstFloor }: Casting,
  kind: Template['kind'],
  progress: number,
  isSituation: boolean,
): Template[] {
  const isMet = (type: EnemyId): boolean =>
    roster.some((recruit) => recruit.type === type && recruit.from <= progress);
  const isTooSoon = ({ lessons }: Template): boolean => isFirstFloor && !isSituation && lessons > 0;
  return templates
    .filter((template) => template.kind === kind && template.isSituation === isSituation)
    .filter((template) => template.cast.every(isMet) && !isTooSoon(template));
}

/** The sites that are to hold situations, each with the most kinds of thing that it may have. */
function lessonsBySite(plan: FloorPlan, casting: Casting, random: Random): Map<Site, number> {
  const { isFirstFloor } = casting;
  const inCave = plan.sites.some(({ kind }) => kind === 'cave') ? CAVE_SITUATIONS : 0;
  const wanted = chance(random, SITUATIONS.oneMore) ? SITUATIONS.most : SITUATIONS.fewest;
  const limits = isFirstFloor ? FIRST_LESSONS : Array<number>(wanted - inCave).fill(Infinity);
  const hasShaft = ({ span }: Site): boolean =>
    plan.links.some(
      ({ from, to }) => from.y !== to.y && (contains(span, from) || contains(span, to)),
    );
  const candidates = plan.sites
    .filter(({ progress }) => progress >= (isFirstFloor ? EARLIEST.first : EARLIEST.later))
    .filter(({ kind, progress }) => templatesFor(casting, kind, progress, true).length > 0)
    .sort((a, b) => a.progress - b.progress);
  // One from each stretch of the route. A shaft would land the player in the middle of it.
  const chosen = new Map<Site, number>();
  for (const [index, limit] of limits.entries()) {
    const cut = (at: number): number => Math.ceil((at * candidates.length) / limits.length);
    const stretch = sample(random, candidates.slice(cut(index), cut(index + 1))).filter(
      ({ kind, progress }) =>
        templatesFor(casting, kind, progress, true).some(({ lessons }) => lessons <= limit),
    );
    const site = stretch.find((other) => !hasShaft(other)) ?? stretch[0];
    if (site) chosen.set(site, limit);
  }
  return chosen;
}

/** Dead ends and situations are drawn to be entered from the left. */
function isMirrored(site: Site, { isSituation }: Template, random: Random): boolean {
  const { span, entrance } = site;
  const isBeside = entrance !== null && (entrance.x < span.x || entrance.x >= span.x + span.width);
  const hasFront = isSituation || !isThoroughfare(site);
  return isBeside && hasFront ? entrance.x > span.x : chance(random, 50);
}
