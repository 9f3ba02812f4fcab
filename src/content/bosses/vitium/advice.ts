// What a player who knows Vitium does: three cards a turn, and stones when cards are dear.

import type { Enemy } from '../../../engine/actors/enemy.ts';
import type { Hero } from '../../../engine/actors/hero.ts';
import { loadOf } from '../../../engine/actors/throwing.ts';
import { bodiesOf } from '../../../engine/encounters/members.ts';
import type { World } from '../../../engine/world.ts';
import type { Advice } from '../boss.ts';
import { TOO_MANY_CARDS } from './turns/decision.ts';
import { cardsOf, forbidsCards, tollOf } from './turns/fight.ts';
import type { Fight } from './turns/state.ts';

/** This near to its death, a blow is worth the Toll. */
const LAST_BLOWS = 400;

/** A swing begun this near to its blow would leave no time to dodge. */
const SWING = 42;

export function advise(world: World, self: Enemy, hero: Hero): Advice {
  const fight = self.state as Fight;
  const toll = tollOf(fight);
  const isDear =
    forbidsCards(fight, hero) || (toll > 0 && (self.hp > LAST_BLOWS || hero.hp <= toll));
  const isLevel = ({ y, halfHeight }: Enemy): boolean => Math.abs(y - hero.y) <= halfHeight;
  const throwAt = bodiesOf(world, self).find(isLevel);
  const lift =
    isDear && throwAt && !loadOf(world, hero)
      ? world.props.find((prop) => prop.type === 'keystone' && isLevel(prop))
      : undefined;
  const isAboutToStrike = fight.intent?.move === 'attack' && self.windup > 0 && self.windup < SWING;
  const holdsBack = isDear || isAboutToStrike || cardsOf(fight, hero) + 1 >= TOO_MANY_CARDS;
  const givesRoom = isAboutToStrike && fight.pattern === 'reap';
  return { holdsBack, givesRoom, countsBlows: true, lift, place: lift, throwAt };
}
