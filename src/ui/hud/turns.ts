// What is particular to a boss that fights in turns: its intent, the count of actions, Silence and Toll.

import { furyOf } from '../../content/bosses/fury.ts';
import { SILENCE, TOLL, TOO_MANY_CARDS } from '../../content/bosses/vitium/turns/decision.ts';
import { cardsOf, isSilenceInForce, TURN_TICKS } from '../../content/bosses/vitium/turns/fight.ts';
import { fightOf } from '../../content/bosses/vitium/turns/state.ts';
import { clamp } from '../../core/units.ts';
import type { Enemy } from '../../engine/actors/enemy.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import { previewBlow } from '../../engine/combat/damage.ts';
import { partsOf } from '../../engine/encounters/members.ts';
import type { World } from '../../engine/world.ts';
import { bold, type Span } from '../canvas.ts';
import { Ink } from '../palette.ts';
import { RED } from '../scene/loudness.ts';
import { counted } from '../text/wording.ts';
import { onRight, type Part, words } from './line.ts';

const TIMER_WIDTH = 8;
const INTENT_INK = bold(0xffecb8);

export const titleOf = (boss: Enemy, pattern: string): string =>
  `${furyOf(boss) > 0 ? 'furious ' : ''}${pattern}`.toUpperCase();

/**
 * The intent in a few words, until it is over. An attack's number is what it will take from the
 * player: a shield or potion counts only if it lasts to the attack's end.
 */
export function intentOf(world: World, hero: Hero, boss: Enemy): Span | null {
  const fight = fightOf(boss);
  if (!fight) return null;
  const { intent, pattern } = fight;
  const strikers = [boss, ...partsOf(world, boss)].map(({ id }) => id);
  const ticksLeft = world.hitboxes.reduce(
    (most, { owner, ticks, age }) =>
      strikers.includes(owner) ? Math.max(most, ticks - age) : most,
    boss.windup,
  );
  if (ticksLeft === 0) return null;
  switch (intent?.move) {
    case 'attack': {
      const damage = previewBlow(world, hero, boss, intent.value, ticksLeft - 1);
      const harm = damage > 0 ? '' : ' (blocked)';
      return [` ${titleOf(boss, pattern)} ${damage}${harm} `, INTENT_INK, RED.now];
    }
    case 'defend':
      return [` DEFEND +${intent.value} `, INTENT_INK, 0x005faf];
    case 'silence':
      return [' SILENCE ', INTENT_INK, 0x5f14af];
    case 'damage_on_card_play':
      return [` TOLL ${intent.value} an action `, INTENT_INK, 0x7a4c00];
    default:
      return null;
  }
}

/** Its parts of the boss's line. A boss that does not fight in turns has none. */
export function turnParts(world: World, hero: Hero, boss: Enemy): Part[] {
  const fight = fightOf(boss);
  if (!fight) return [];
  const { silence, toll, clock, telegraph } = fight;
  const cards = cardsOf(fight, hero);
  // The turn in which a debuff lands comes on top of its duration.
  const left = (turns: number, move: string): string =>
    counted(fight.intent?.move === move ? Math.min(turns, fight.intent.duration) : turns, 'turn');
  const allowed = isSilenceInForce(fight) ? SILENCE.value : TOO_MANY_CARDS - 1;
  const count =
    cards > allowed ? ['Too many!', 'Too many actions!'] : [`Actions ${cards}/${allowed}`];
  const parts = [words(cards >= allowed ? bold(Ink.danger) : Ink.text, ...count)];
  if (silence > SILENCE.duration)
    parts.push(words(bold(Ink.magic), 'Silence', 'Silence next turn'));
  else if (silence > 0)
    parts.push(words(bold(Ink.magic), 'Silenced', `Silenced ${left(silence, 'silence')}`));
  if (toll > 0) {
    const terms = `Toll ${TOLL.value} an action`;
    parts.push(
      words(bold(Ink.fire), 'Toll', terms, `${terms}, ${left(toll, 'damage_on_card_play')}`),
    );
  }

  const intent = intentOf(world, hero, boss);
  const coming: Span = intent ?? ['Next turn', Ink.dim];
  const share = intent ? 1 - boss.windup / telegraph : clock / TURN_TICKS;
  const filled = clamp(Math.ceil(share * TIMER_WIDTH), 0, TIMER_WIDTH);
  const timer: Span = [` ${'='.repeat(filled).padEnd(TIMER_WIDTH, '.')}`, Ink.dim];
  // The intent is hung over the boss too, so it is the first to give way.
  return [...parts.map(onRight), { wordings: [intent ? [intent] : [], [coming, timer]] }];
}
