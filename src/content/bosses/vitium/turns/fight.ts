// Vitium's side of a fight: its turn, and the cards and debuffs that it counts.

import type { Random } from '../../../../core/random.ts';
import { countDown } from '../../../../core/units.ts';
import type { Actor } from '../../../../engine/actors/actor.ts';
import type { Hero } from '../../../../engine/actors/hero.ts';
import { FIRST_HERO } from '../../../../engine/actors/hero.ts';
import { decide, FRESH_MIND, SILENCE, TOLL } from './decision.ts';
import type { Context } from './pressure.ts';
import type { Fight } from './state.ts';

export const TURN_TICKS = 150;
const DEFEND_WINDUP = 60;
const DEBUFF_WINDUP = 48;

export const newFight = (): Fight => ({
  mind: { ...FRESH_MIND },
  turn: 0,
  clock: 0,
  intent: null,
  pattern: '',
  telegraph: 0,
  cards: 0,
  silence: 0,
  toll: 0,
});

/** Ends a turn, and decides the next. */
export function nextTurn(
  fight: Fight,
  situation: Omit<Context, 'turn' | 'cardsLastTurn'>,
  random: Random,
): void {
  fight.turn++;
  const cardsLastTurn = Math.max(fight.cards, fight.partnersCards ?? 0);
  const context = { ...situation, turn: fight.turn, cardsLastTurn };
  const { mind, intent } = decide(fight.mind, context, random);
  fight.mind = mind;
  fight.intent = intent;
  fight.clock = TURN_TICKS;
  fight.cards = 0;
  fight.partnersCards &&= 0;
  fight.silence = countDown(fight.silence);
  fight.toll = countDown(fight.toll);
  fight.telegraph = intent.move === 'defend' ? DEFEND_WINDUP : DEBUFF_WINDUP;
}

/** What happens as a telegraph ends. A debuff begins with the next turn, so that it covers exactly its duration. */
export function carryOut(self: Actor, fight: Fight): void {
  if (!fight.intent) return;
  const { move, value, duration } = fight.intent;
  if (move === 'defend') self.armour += value;
  else if (move === 'silence') fight.silence = duration + 1;
  else if (move === 'damage_on_card_play') fight.toll = duration + 1;
}

export const isSilenceInForce = ({ silence }: Fight): boolean =>
  silence > 0 && silence <= SILENCE.duration;

export const cardsOf = (fight: Fight, { id }: Hero): number =>
  id === FIRST_HERO ? fight.cards : (fight.partnersCards ?? 0);

export const forbidsCards = (fight: Fight, hero: Hero): boolean =>
  isSilenceInForce(fight) && cardsOf(fight, hero) >= SILENCE.value;

export const tollOf = (fight: Fight): number =>
  fight.toll > 0 && fight.toll <= TOLL.duration ? TOLL.value : 0;
