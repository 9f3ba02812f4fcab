// Events as sentences, for the message line and the log.

import { patternOf } from '../../content/bosses/announcing.ts';
import { bossOf } from '../../content/bosses/boss.ts';
import { isCharm, isWeapon } from '../../content/loot/items.ts';
import { SHIELD_HITS } from '../../content/statuses/charges.ts';
import { WEAPONS } from '../../content/weapons/armoury.ts';
import { ENEMIES } from '../../engine/actors/enemy-definition.ts';
import { EFFECTS } from '../../engine/effects/effect.ts';
import type { GameEvent } from '../../engine/events.ts';
import type { EnemyId, ItemId } from '../../engine/ids.ts';
import type { Span } from '../canvas.ts';
import { Ink, inkOf, inkOfFind } from '../palette.ts';
import {
  capitalised,
  describeItem,
  describeRefusal,
  lootSeedLine,
  nameOf,
  nameOfCause,
  nameOfGoods,
  theEnemy,
} from './wording.ts';

type Of<T extends GameEvent['type']> = GameEvent & { type: T };

const REFUSAL_INK = 0xffaf87;

export function messageFor(event: GameEvent): Span | null {
  switch (event.type) {
    case 'floor':
      return [lootSeedLine(event.name, event.seed), Ink.dim];
    case 'hit':
      return describeHit(event);
    case 'block':
      return event.target === 'player'
        ? [`${capitalised(nameOfCause(event.by))} does you no harm.`, Ink.shield]
        : [
            `${capitalised(theEnemy(event.target))} takes no harm from that. Inspect it to see why.`,
            Ink.shield,
          ];
    case 'interrupt':
      return event.target === 'player'
        ? null
        : [`You break the attack of ${theEnemy(event.target)}.`, Ink.good];
    case 'kill':
      return event.target === 'player'
        ? null
        : [`${capitalised(theEnemy(event.target))} dies.`, Ink.good];
    case 'pickup':
      return [
        `${nameOf(event)}${event.count > 1 ? ` x${event.count}` : ''}: ${describeItem(event)}`,
        inkOfFind(event),
      ];
    case 'drink':
      return [`You drink. ${describeItem(event)}`, inkOf(event.item)];
    case 'buy':
      return [`Bought: ${nameOfGoods(event.goods)}, for ${event.price} gold.`, Ink.gold];
    case 'sell':
      return [`Sold: ${nameOf(event)}, for ${event.price} gold.`, Ink.gold];
    case 'sidearm':
      return [`Ready to throw: ${WEAPONS[event.weapon].name}.`, inkOf(event.weapon)];
    case 'upgrade': {
      const { name, upgrade } = WEAPONS[event.weapon];
      const news = event.on
        ? `upgraded: its heavy attack is a ${upgrade.heavyName}`
        : 'upgrade removed';
      return [`${name} ${news}.`, Ink.gold];
    }
    case 'shield':
      return [`You raise the shield. It will stop ${SHIELD_HITS} hits.`, Ink.shield];
    case 'vanish':
      return ['You fade from sight.', Ink.magic];
    case 'lastStand':
      return [`Last Stand! ${EFFECTS.lastStand.description}`, Ink.fire];
    case 'news':
      return [event.text, Ink.magic];
    case 'seal':
      return ['The room seals. Clear it, and the altar is yours.', Ink.magic];
    case 'unseal':
      return ['The gates open.', Ink.magic];
    case 'altar':
      return ['An altar wakes, with a choice of charms.', Ink.magic];
    case 'status':
      return describeStatus(event);
    case 'windup':
      return event.target !== 'player' && ENEMIES[event.target].role === 'prop'
        ? [`${capitalised(theEnemy(event.target))} is about to go!`, Ink.fire]
        : null;
    case 'evade':
      return ['A close call: your dash and weapon are ready again.', Ink.shield];
    case 'refused':
      return [describeRefusal(event.reason, event.subject), REFUSAL_INK];
    case 'intent':
      return [`${capitalised(theEnemy(event.boss))} ${describeIntent(event)}.`, Ink.text];
    case 'died':
      return [`You are killed by ${nameOfCause(event.cause)}.`, Ink.danger];
    case 'won':
      return ['You have won.', Ink.gold];
    default:
      return null;
  }
}

/** The player's own statuses are news. An enemy's are plain to see. */
function describeStatus({ target, status }: Of<'status'>): Span | null {
  const { name, description, advice, look } = EFFECTS[status];
  return target === 'player'
    ? [`${name}! ${advice ?? description}`, look?.colour ?? Ink.text]
    : null;
}

function describeHit({ target, by, damage, tags }: Of<'hit'>): Span {
  if (tags.includes('cost')) return [`That action costs you ${damage} health.`, Ink.health];
  if (target === 'player') return [`You take ${damage} from ${nameOfCause(by)}.`, Ink.health];
  if (!tags.includes('blow') || !(isWeapon(by as ItemId) || isCharm(by as ItemId)))
    return [
      `${capitalised(theEnemy(target))} takes ${damage} damage from ${nameOfCause(by)}.`,
      Ink.text,
    ];
  return [
    `Your ${by} ${by.endsWith('s') ? 'hit' : 'hits'} ${theEnemy(target)} for ${damage}.`,
    Ink.text,
  ];
}

function describeIntent({ boss, move, pattern, value, duration }: Of<'intent' | 'act'>): string {
  switch (move) {
    case 'attack':
      return patternOf(boss, pattern)?.tell ?? 'attacks';
    case 'defend':
      return `is about to gain ${value} armour, taken off each of your hits`;
    case 'silence':
      return `casts Silence: one action a turn, for the next ${duration} turns`;
    case 'damage_on_card_play':
      return `sets a toll: an action costs ${value} health, for the next ${duration} turns`;
  }
}

/** What a boss says as a phase begins, or, with no phase, as it dies. */
export function speechOf(type: EnemyId, phase: Of<'phase'>['phase'] | null): string | null {
  if (!ENEMIES[type].encounter) return null;
  const { name, lines, lastWords } = bossOf(type);
  const words = phase ? lines[phase - 1] : lastWords;
  return words ? `${name}: "${words}"` : null;
}
