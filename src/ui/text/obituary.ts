import { charmsOf } from '../../content/charms/charms.ts';
import { KEPT_WEAPON_IDS, WEAPONS } from '../../content/weapons/armoury.ts';
import { tierOf } from '../../content/weapons/equipment.ts';
import type { World } from '../../engine/world.ts';
import { describePace, type Score } from '../../storage/scores.ts';
import { clockTime, describeOutcome, nameOf, printable, readableSeed, roman } from './wording.ts';

/** A run in a few labelled lines. The ending screen and the obituary both show these. */
export function figuresOf(
  { player }: World,
  score: Score,
  spell = readableSeed,
): [label: string, value: string][] {
  const weapons = KEPT_WEAPON_IDS.map(
    (id) =>
      `${WEAPONS[id].name} ${roman(tierOf(player, id) ?? 1)}${player.upgrades.includes(id) ? '+' : ''}`,
  );
  const charms = charmsOf(player).map((item) => nameOf({ item, tier: 1 }).replace(' Charm', ''));
  return [
    ['Seed', spell(score.seed)],
    [
      'Time',
      `${clockTime(score.ticks)}, ${describePace(score)}${score.ranked ? '' : ', unranked'}`,
    ],
    ['Kills', String(score.kills)],
    ['Gold', String(score.gold)],
    ['Weapons', weapons.join(', ')],
    ['Charms', charms.join(', ') || 'none'],
  ];
}

export function obituaryOf(world: World, score: Score, lastFrame: string): string {
  const figures = figuresOf(world, score, printable).map(
    ([label, value]) => `${label.padEnd(9)}${value}`,
  );
  const heading = `${describeOutcome(score)}, in ${printable(world.level.name)}, on ${score.endedAt.slice(0, 10)}.`;
  return [heading, '', ...figures, '', lastFrame, ''].join('\n');
}
