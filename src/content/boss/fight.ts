// A boss's side of a fight: its turn, its armour, and the cards and debuffs that it counts.
import { pick, type Random } from '../../core/random.ts';
import { countDown } from '../../core/units.ts';
import { decide, FRESH_MIND, type Intent, type Mind, SILENCE, TOLL } from './decision.ts';
import type { BossDefinition, Pattern } from './definition.ts';
import type { Context } from './pressure.ts';

export const TURN_TICKS = 150;
const DEFEND_WINDUP = 60;
const DEBUFF_WINDUP = 48;
const CHIP = { light: 1, heavy: 3 } as const;

export interface Fight {
  mind: Mind;
  turn: number;
  /** Ticks until the next turn. */
  clock: number;
  intent: Intent | null;
  /** The name of the pattern that carries out the latest Attack intent. */
  pattern: string;
  /** The length of this turn's telegraph. */
  telegraph: number;
  armour: number;
  cards: number;
  /** Turns left on each debuff, counting this one. */
  silence: number;
  toll: number;
}

export const newFight = (): Fight => ({
  mind: { ...FRESH_MIND },
  turn: 0,
  clock: 0,
  intent: null,
  pattern: '',
  telegraph: 0,
  armour: 0,
  cards: 0,
  silence: 0,
  toll: 0,
});

type Sight = Pick<Context, 'hp' | 'maxHp' | 'attack' | 'playerHp'> & {
  distance: number;
  /** The distance at which the player's back would be to a wall. */
  room: number;
};

/** Ends a turn and decides the next. Gives the pattern to launch, if the intent is to attack. */
export function beginTurn(
  boss: BossDefinition,
  fight: Fight,
  sight: Sight,
  random: Random,
): Pattern | null {
  fight.turn++;
  const context = { ...sight, turn: fight.turn, armour: fight.armour, cardsLastTurn: fight.cards };
  const { mind, intent } = decide(boss, fight.mind, context, random);
  fight.mind = mind;
  fight.intent = intent;
  fight.clock = TURN_TICKS;
  fight.cards = 0;
  fight.silence = countDown(fight.silence);
  fight.toll = countDown(fight.toll);
  fight.telegraph = intent.move === 'defend' ? DEFEND_WINDUP : DEBUFF_WINDUP;
  if (intent.move !== 'attack') return null;

  const usable = boss.patterns.filter(
    ({ phase, range, room = 0 }) =>
      phase <= mind.phase && sight.distance <= range && sight.room >= room,
  );
  const fresh = usable.filter(({ name }) => name !== fight.pattern);
  const pattern = pick(random, fresh.length > 0 ? fresh : usable);
  fight.pattern = pattern.name;
  fight.telegraph = pattern.windup;
  return pattern;
}

/** What happens as a telegraph ends. A debuff holds for the rest of this turn, then its full duration. */
export function carryOut(fight: Fight, { move, value, duration }: Intent): void {
  if (move === 'defend') fight.armour += value;
  else if (move === 'silence') fight.silence = duration + 1;
  else if (move === 'damage_on_card_play') fight.toll = duration + 1;
}

export const forbidsCards = (fight: Fight): boolean =>
  fight.silence > 0 && fight.cards >= SILENCE.value;

export const tollOf = (fight: Fight): number => (fight.toll > 0 ? TOLL.value : 0);

export const pastArmour = (damage: number, armour: number): number => Math.max(1, damage - armour);

/** The damage that gets through. The blow chips the armour. */
export function absorb(fight: Fight, damage: number, heavy: boolean): number {
  const dealt = pastArmour(damage, fight.armour);
  fight.armour = Math.max(0, fight.armour - (heavy ? CHIP.heavy : CHIP.light));
  return dealt;
}
