// From save format 2, of release 0.2.0, to format 3. What that release had no field for takes the
// value that a new hero, enemy or level has.

import type { Fight } from '../../content/bosses/vitium/turns/state.ts';
import { heldEffect } from '../../engine/actors/actor.ts';
import type { Enemy } from '../../engine/actors/enemy.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import { createHero } from '../../engine/actors/hero.ts';
import { newEnemy } from '../../engine/actors/spawning.ts';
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

export type Hero2 = Omit<Hero, 'team' | 'offer'> & { layer?: number };

export type Enemy2 = Omit<Enemy, 'team' | 'state'> & { layer?: number; fight: Fight | null };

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
  return {
    ...old,
    level: {
      ...emptyLevel('', 0, 0),
      ...old.level,
      tiles: old.level.marks.map((mark) => tileOfMark(mark)?.flags ?? 0),
    },
    heroes: [convertHero(player, offer)],
    enemies: old.enemies.map(convertEnemy),
    props: old.props.map(convertEnemy),
    encounters: encountersOf(old),
    altars: old.altars.map(({ x, y, kind, state, charms }) => ({ x, y, kind, state, charms })),
  };
}

function convertHero({ layer: _, ...kept }: Hero2, offer: Choice | null): Hero {
  const hero = Object.assign(createHero(kept.hp, kept.attack, kept.slots), kept, { offer });
  const slam = heldEffect(hero, 'slamming');
  if (slam) slam.counter = FULL_POWER;
  return hero;
}

function convertEnemy({ layer: _, fight, ...kept }: Enemy2): Enemy {
  const enemy = Object.assign(newEnemy(kept.id, kept.type, kept), kept);
  if (fight) enemy.state = fight;
  if (enemy.pursuit?.walker) enemy.pursuit.walker = { ...walkerAt(enemy), ...enemy.pursuit.walker };
  return enemy;
}

/** A boss's fight, and an altar's, were part of the boss and of the altar. */
function encountersOf({ enemies, altars }: Pick<World2, 'enemies' | 'altars'>): Encounter[] {
  const encounters = enemies.flatMap(({ type, id, fight }) =>
    fight ? { ...newEncounter(type, [id]), phase: fight.mind.phase as number } : [],
  );
  for (const [altar, { kind, state, room, doors, guards, sealedFor }] of altars.entries()) {
    if (state !== 'guarded') continue;
    const bossFight = encounters.find(({ members }) => guards.includes(members[0] as number));
    if (bossFight) bossFight.altar = altar;
    else
      encounters.push({
        ...newEncounter(kind === 'sealed' ? 'sealedRoom' : 'altarGuards', guards),
        ...{ room: kind === 'sealed' ? room : null, doors, sealedFor, altar },
      });
  }
  return encounters;
}
