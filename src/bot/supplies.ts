// When to drink, raise the shield and vanish.
import { Button } from '../core/buttons.ts';
import { tiles } from '../core/units.ts';
import type { Enemy } from '../enemies/enemy.ts';
import type { Input } from '../game/input.ts';
import type { Player } from '../game/player.ts';
import { bestOf, countOf, stacksOf } from '../loot/bag.ts';
import { buffOn } from '../loot/buffs.ts';
import { MOST_SHIELDS } from '../loot/items.ts';
import { POTIONS, type PotionId } from '../loot/potions.ts';

/** Percent of full health. */
const HURT = 50;
const DESPERATE = 30;
const CLOSE = tiles(6);
const CROWD = 3;

/** A drink, or the button of an ability, if one is called for. `foes` are the enemies in view. */
export function supplyFor(player: Player, foes: readonly Enemy[]): Input | null {
  const { bag, buffs, timers } = player;
  const health = (100 * player.hp) / player.maxHp;
  const drink = (potion: PotionId): Input | null =>
    bestOf(bag, potion) && !buffOn(buffs, POTIONS[potion].stat) ? { verb: 'drink', potion } : null;

  if (health < HURT && !buffOn(buffs, 'regeneration')) {
    const tier = stacksOf(bag, 'health')[0]?.tier;
    const cure = drink('regeneration') ?? (tier && { verb: 'drink', potion: 'health', tier });
    if (cure) return cure;
  }

  const pressing = foes.filter(
    (foe) => (foe.sees || foe.fight) && Math.abs(foe.x - player.x) < CLOSE,
  );
  if (pressing.length === 0) return null;
  const boss = pressing.find(({ fight }) => fight && fight.turn > 0);
  const isCrowded = pressing.length >= CROWD;
  const isProtected = timers.shield > 0 || timers.vanish > 0;

  if (!isProtected && pressing.some(({ windup }) => windup > 0)) {
    const shields = countOf(bag, 'shield');
    if (health < DESPERATE && timers.vanishCooldown === 0) return Button.vanish;
    if (health < DESPERATE ? shields > 0 : isCrowded && shields === MOST_SHIELDS)
      return Button.shield;
    const resistance = health < HURT && drink('resistance');
    if (resistance) return resistance;
  }
  if (isCrowded) return drink('damage') ?? drink('speed');
  return boss ? drink('damage') : null;
}
