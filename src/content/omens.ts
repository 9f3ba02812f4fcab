// What hangs over one floor. An omen is an effect on the player, for as long as they are there.
// Each export's name is its id.

import type { Cell } from '../core/units.ts';
import { cellOf, seconds } from '../core/units.ts';
import { heldEffect, NOBODY } from '../engine/actors/actor.ts';
import { ENEMIES } from '../engine/actors/enemy-definition.ts';
import type { Hero } from '../engine/actors/hero.ts';
import { FIRST_HERO } from '../engine/actors/hero.ts';
import { alarm } from '../engine/actors/senses.ts';
import { addEnemy } from '../engine/actors/spawning.ts';
import type { EffectDefinition, EffectDetails } from '../engine/effects/effect.ts';
import { effect } from '../engine/effects/effect.ts';
import { addEffect } from '../engine/effects/holding.ts';
import { times } from '../engine/effects/modifiers.ts';
import { isHidden } from '../engine/effects/stats.ts';
import type { EffectId } from '../engine/ids.ts';
import { setTile } from '../engine/terrain/changes.ts';
import { TILES } from '../engine/terrain/tile.ts';
import type { World } from '../engine/world.ts';
import { emit } from '../engine/world.ts';
import { cellAt } from '../physics/grid.ts';
import { duration } from './number-words.ts';
import type { Style } from './zones/style.ts';

const HUNTER_EVERY = seconds(40);
/** In tiles: off the screen, but within a chase. */
const HUNTER_DISTANCE = 14;

/** Its `style` overrules the zone's. */
export type Omen = EffectDefinition<Hero> & { style: Partial<Style> };

const omen = (details: EffectDetails<Hero>, style: Partial<Style> = {}): Omen =>
  Object.assign(effect('omen', details), { style });

export const dark = omen({
  name: 'Dark',
  description: 'The torches are out, and half of what lives here is asleep.',
  modifiers: [times('ambientLight', 30)],
  on: {
    arrive({ world, self }) {
      if (self.id !== FIRST_HERO) return;
      const { level, enemies } = world;
      for (const [place, mark] of level.marks.entries())
        if (mark === TILES.torch.mark) setTile(world, cellAt(level, place), 'empty');
      for (const [index, enemy] of enemies.entries())
        if (index % 2 === 0 && ENEMIES[enemy.type].moves !== 'flies') addEffect(enemy, 'asleep');
    },
  },
});

export const flooded = omen(
  {
    name: 'Flooded',
    description: 'Shallow water lies over much of the floor.',
  },
  { pools: 1000, grass: 0 },
);
export const overgrown = omen(
  {
    name: 'Overgrown',
    description: 'Dry grass, webs and planks are everywhere. All of it burns.',
  },
  { pools: 0, grass: 400, webs: 600, planks: 1000 },
);

export const hunted = omen({
  name: 'Hunted',
  description: `Every ${duration(HUNTER_EVERY)}, a hunter sets out on your trail. Hunters leave nothing behind.`,
  period: seconds(1),
  on: {
    pulse({ world, self, id }) {
      const hunters = world.enemies.filter(({ master }) => master === NOBODY);
      if (!isHidden(self)) for (const hunter of hunters) alarm(hunter, self);
      if ((heldEffect(self, id as EffectId)?.age ?? 0) % HUNTER_EVERY === 0 && hunters.length < 2)
        sendHunter(world, self);
    },
  },
});

/** One of the floor's own kinds, from where one of them first stood. It counts as summoned. */
function sendHunter(world: World, hero: Hero): void {
  const here = cellOf(hero);
  const distance = ({ x, y }: Cell): number => Math.abs(x - here.x) + 2 * Math.abs(y - here.y);
  const [post] = world.level.enemies
    .filter((spawn) => ENEMIES[spawn.type].moves === 'chases' && distance(spawn) >= HUNTER_DISTANCE)
    .sort((a, b) => distance(a) - distance(b));
  const hunter = post && addEnemy(world, post.type, post);
  if (!hunter) return;
  hunter.master = NOBODY;
  addEffect(hunter, 'hunter');
  emit(world, { type: 'news', text: 'Something has found your trail.' });
}
