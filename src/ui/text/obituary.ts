import { CHARMS, charmsOf } from '../../content/charms/charms.ts';
import { KITS } from '../../content/kits/kits.ts';
import { viceAt } from '../../content/vices/vices.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import type { World } from '../../engine/world.ts';
import { describePace, type Score } from '../../profile/score.ts';
import { pointsOf } from '../../run/score.ts';
import { dailyLines } from './daily.ts';
import { titleOf } from './weapons.ts';
import { clockTime, describeOutcome, nameOfCause, printable, readableSeed } from './wording.ts';

const SOURCES_NAMED = 5;

/** Such as "5210: spear 61%, fire 22%, the rest 17%". */
function describeDamage(dealt: World['dealt']): string {
  // Two sources may share a name, as the statuses Chilled and Frozen do.
  const byName = new Map<string, number>();
  for (const [source, part] of Object.entries(dealt)) {
    const name = nameOfCause(source).replace(/^(the|a) /, '');
    byName.set(name, (byName.get(name) ?? 0) + part);
  }
  const sources = [...byName].sort(([, a], [, b]) => b - a);
  const totalOf = (some: typeof sources): number => some.reduce((sum, [, part]) => sum + part, 0);
  const total = totalOf(sources);
  const shares = [
    ...sources.slice(0, SOURCES_NAMED),
    ['the rest', totalOf(sources.slice(SOURCES_NAMED))] as const,
  ]
    .filter(([, part]) => 200 * part >= total)
    .map(([source, part]) => `${source} ${Math.round((100 * part) / total)}%`);
  return total === 0 ? 'none' : `${total}: ${shares.join(', ')}`;
}

const POINTS_FOR: Record<string, string> = { risk: 'altars and omens', unhurt: 'fights unhurt' };

/** Such as "2650: depth 2000, speed 600, fights unhurt 50". */
function describePoints(world: World): string {
  const { total, ...parts } = pointsOf(world);
  const earned = Object.entries(parts).filter(([, points]) => points > 0);
  const terms = earned.map(([part, points]) => `${POINTS_FOR[part] ?? part} ${points}`);
  return total === 0 ? '0' : `${total}: ${terms.join(', ')}`;
}

/** A run in a few labelled lines. The ending screen and the obituary both show these. */
export function figuresOf(
  world: World,
  hero: Hero,
  score: Score,
  spell = readableSeed,
): [label: string, value: string][] {
  const { kit, vice, dealt } = world;
  const weapons = hero.slots.map((held) => titleOf(hero, held));
  const charms = charmsOf(hero).map((item) => CHARMS[item].name);
  return [
    ['Seed', spell(score.seed)],
    [
      'Time',
      `${clockTime(score.ticks)}, ${describePace(score)} pace${world.pair ? ', for two' : ''}${score.ranked ? '' : ', unranked'}`,
    ],
    ['Score', describePoints(world)],
    ['Kills', String(hero.kills)],
    ['Gold', String(hero.gold)],
    ['Kit', `${KITS[kit].name}${vice > 0 ? `, at vice ${vice} (${viceAt(vice).name})` : ''}`],
    ['Weapons', weapons.join(', ')],
    ['Charms', charms.join(', ') || 'none'],
    ['Dealt', describeDamage(dealt)],
  ];
}

export function obituaryOf(world: World, hero: Hero, score: Score, lastFrame: string): string {
  const figures = figuresOf(world, hero, score, printable).map(
    ([label, value]) => `${label.padEnd(9)}${value}`,
  );
  const heading = `${describeOutcome(score)}, in ${printable(world.level.name)}, on ${score.endedAt.slice(0, 10)}.`;
  const daily = score.daily ? [...dailyLines(world, score), ''] : [];
  return [heading, '', ...figures, '', ...daily, lastFrame, ''].join('\n');
}
