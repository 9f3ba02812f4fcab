// All the content, in words. The `codex` command, its screen and the docs' tables all read this.

import type { EnemyDefinition } from '../engine/actors/enemy-definition.ts';
import { ENEMIES } from '../engine/actors/enemy-definition.ts';
import type { EffectDefinition } from '../engine/effects/effect.ts';
import { EFFECTS } from '../engine/effects/effect.ts';
import { TILES } from '../engine/terrain/tile.ts';
import type { SchoolId } from './charms/charm.ts';
import { EVENTS } from './events/index.ts';
import { describeKit } from './kits/kit.ts';
import { KITS } from './kits/kits.ts';
import * as pairStatuses from './pair/statuses.ts';
import * as secrets from './secret/effects.ts';
import { WEAPONS } from './weapons/armoury.ts';
import type { KeptWeapon, ThrownWeapon } from './weapons/weapon.ts';
import type { Zone } from './zones/zone.ts';
import { ZONES } from './zones/zones.ts';
import './index.ts';

export interface CodexEntry {
  kind: string;
  id: string;
  name: string;
  description: string;
  school?: SchoolId;
  /** For an enemy: how to beat it. */
  answer?: string;
}

/** Ids are unique only within one of the game's tables. */
type Table = 'effect' | 'weapon' | 'actor' | 'tile' | 'zone' | 'event' | 'kit';
type Listed = Omit<CodexEntry, 'kind'> & { key: string };

export const codexKey = (table: Table, id: string): string => `${table}:${id}`;

/** What progress remembers, beside what was met, of a death to the thing with this key. */
export const answerKey = (key: string): string => `answer:${key}`;

function list<
  Definition extends { name: string; description?: string; school?: SchoolId; answer?: string },
>(
  table: Table,
  definitions: Readonly<Record<string, Definition>>,
  isListed: (definition: Definition) => boolean = () => true,
  describe = (definition: Definition): string => definition.description ?? '',
): Listed[] {
  return Object.entries(definitions)
    .filter(([, definition]) => isListed(definition))
    .map(([id, definition]) => ({
      key: codexKey(table, id),
      id,
      name: definition.name,
      description: describe(definition),
      ...(definition.school && { school: definition.school }),
      ...(definition.answer && { answer: definition.answer }),
    }));
}

const effects = (...kinds: EffectDefinition['kind'][]): Listed[] =>
  list('effect', EFFECTS, ({ kind, isTimer }) => kinds.includes(kind) && !isTimer).filter(
    ({ id }) => !(id in secrets || id in pairStatuses),
  );

const actors = (role: EnemyDefinition['role'], isBoss = false): Listed[] =>
  list('actor', ENEMIES, (actor) => actor.role === role && (actor.encounter !== null) === isBoss);

function describeWeapon(weapon: KeptWeapon | ThrownWeapon): string {
  if (!('upgrade' in weapon)) return weapon.description;
  const { heavyName, heavyDescription } = weapon.upgrade;
  return `${weapon.description} Heavy attack, the ${heavyName}: ${heavyDescription}`;
}

function describeZone({ floors, bosses }: Zone): string {
  const dwellers = new Set(
    floors.flatMap(({ roster }) => roster.map(({ type }) => ENEMIES[type].name)),
  );
  const ends = [...new Set(bosses)].map((boss) => ENEMIES[boss].name);
  return `Home to the ${[...dwellers].join(', ')}. It ends at ${ends.join(' or ')}.`;
}

const KINDS = {
  weapon: list<KeptWeapon | ThrownWeapon>('weapon', WEAPONS, undefined, describeWeapon),
  affix: effects('affix'),
  charm: effects('charm'),
  potion: effects('potion'),
  status: effects('status', 'omen'),
  enemy: actors('enemy'),
  trait: effects('elite'),
  boss: actors('enemy', true),
  zone: list('zone', ZONES, undefined, describeZone),
  terrain: [...list('tile', TILES, ({ description }) => description !== ''), ...actors('prop')],
  event: list('event', EVENTS, ({ isSecret }) => !isSecret),
  kit: list('kit', KITS, undefined, describeKit),
  vice: effects('vice'),
};

/** `key` is what the player's progress remembers it by. */
export const CODEX: readonly (CodexEntry & { key: string })[] = Object.entries(KINDS).flatMap(
  ([kind, entries]) => entries.map((entry) => ({ kind, ...entry })),
);
