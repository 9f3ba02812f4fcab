// From save format 2, of release 0.2.0, to format 3. What that release had no field for takes the
// value that a new hero, enemy or level has.

import type { Actor } from '../../engine/actors/actor.ts';
import { heldEffect } from '../../engine/actors/actor.ts';
import type { Enemy } from '../../engine/actors/enemy.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import { createHero } from '../../engine/actors/hero.ts';
import { newEnemy } from '../../engine/actors/spawning.ts';
import { EFFECTS } from '../../engine/effects/effect.ts';
import { FULL_POWER } from '../../engine/effects/modifiers.ts';
import type { Encounter } from '../../engine/encounters/encounter.ts';
import { newEncounter } from '../../engine/encounters/encounter.ts';
import type { Altar, Choice } from '../../engine/places.ts';
import type { Area } from '../../engine/terrain/level.ts';
import { emptyLevel } from '../../engine/terrain/level.ts';
import { tileOfMark } from '../../engine/terrain/tile.ts';
import type { World } from '../../engine/world.ts';
import { walkerAt } from '../../physics/walker.ts';
import type { Save } from '../save.ts';
import { restartFights } from './old-fights.ts';

export type Hero2 = Omit<Hero, 'team' | 'offer'> & { layer?: number };

export type Enemy2 = Omit<Enemy, 'team' | 'state'> & { layer?: number; fight: object | null };

type Altar2 = Altar & Pick<Encounter, 'doors' | 'sealedFor'> & { room: Area; guards: number[] };

export interface World2
  extends Omit<World, 'heroes' | 'enemies' | 'props' | 'altars' | 'encounters'> {
  player: Hero2;
  enemies: Enemy2[];
  props: Enemy2[];
  altars: Altar2[];
  offer: Choice | null;
}

export type Save2 = Omit<Save, 'world'> & { world: World2 };

export const convertSave2 = (old: Save2): Save => ({ ...old, world: convertWorld(old.world) });

function convertWorld({ player, offer, ...old }: World2): World {
  const world: World = {
    ...old,
    level: {
      ...emptyLevel('', 0, 0),
      ...old.level,
      tiles: old.level.marks.map((mark) => tileOfMark(mark)?.flags ?? 0),
    },
    heroes: [convertHero(player, offer)],
    enemies: old.enemies.filter(({ fight }) => !fight).map(convertEnemy),
    props: old.props.map(convertEnemy),
    encounters: old.altars.flatMap(fightFor),
    altars: old.altars.map(({ x, y, kind, state, charms }) => ({ x, y, kind, state, charms })),
  };
  const bosses = old.enemies.filter(({ fight }) => fight);
  restartFights(world, bosses);
  return world;
}

const knownEffects = ({ effects }: Pick<Actor, 'effects'>): Actor['effects'] =>
  effects.filter(({ id }) => Object.hasOwn(EFFECTS, id));

function convertHero({ layer: _, ...kept }: Hero2, offer: Choice | null): Hero {
  const hero = Object.assign(createHero(kept.hp, kept.attack, kept.slots), kept, { offer });
  hero.effects = knownEffects(kept);
  const slam = heldEffect(hero, 'slamming');
  if (slam) slam.counter = FULL_POWER;
  return hero;
}

function convertEnemy({ layer: _, fight: __, ...kept }: Enemy2): Enemy {
  const enemy = Object.assign(newEnemy(kept.id, kept.type, kept), kept);
  enemy.effects = knownEffects(kept);
  if (enemy.pursuit?.walker) enemy.pursuit.walker = { ...walkerAt(enemy), ...enemy.pursuit.walker };
  return enemy;
}

/** The fight for an altar was part of the altar. */
function fightFor(
  { kind, state, room, doors, guards, sealedFor }: Altar2,
  altar: number,
): Encounter[] {
  if (state !== 'guarded') return [];
  const isSealed = kind === 'sealed';
  const fight = newEncounter(isSealed ? 'sealedRoom' : 'altarGuards', guards);
  return [{ ...fight, room: isSealed ? room : null, doors, sealedFor, altar }];
}
