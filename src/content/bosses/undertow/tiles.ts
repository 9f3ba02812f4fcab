import { isHero } from '../../../engine/actors/hero.ts';
import { SAFE_TICKS } from '../../../engine/combat/blows.ts';
import { dealDamage } from '../../../engine/combat/damage.ts';
import { hitFrom } from '../../../engine/combat/hit.ts';
import { tile } from '../../../engine/terrain/tile.ts';
import { Tile } from '../../../physics/grid.ts';
import { liquid } from '../../tiles/liquid.ts';

const DAMAGE = 14;

export const floodwater = tile({
  name: 'flood',
  description: 'Drags you under, hurts, and throws you back up. Keep climbing.',
  mark: 'ω',
  flags: Tile.harmful,
  onTouch(world, actor) {
    if (!isHero(actor) || actor.safe > 0) return;
    dealDamage(world, actor, hitFrom('floodwater', DAMAGE, ['hazard']));
    actor.safe = SAFE_TICKS;
  },
  look: liquid('~^~~v~^~', 0xc0f0ff, 0x143c90, 0.7, 8),
});
