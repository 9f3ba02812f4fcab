import { charmsOf } from '../../content/charms/charms.ts';
import type { WeaponId } from '../../engine/ids.ts';
import type { World } from '../../engine/world.ts';
import { describePace, type Score } from '../../storage/scores.ts';
import { clockTime, describeOutcome, nameOf, printable, readableSeed } from './wording.ts';

/** A run in a few labelled lines. The ending screen and the obituary both show these. */
export function figuresOf(
  { player }: World,
  score: Score,
  spell = readableSeed,
): [label: string, value: string][] {
  const weapons = player.slots.map(
    (held) => nameOf(held) + (player.upgrades.includes(held.item as WeaponId) ? '+' : ''),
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
