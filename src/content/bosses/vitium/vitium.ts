// The mind: a face that hangs out of reach and fights in turns, and the two hands that hold it up.

import { cellOf, percent, tiles } from '../../../core/units.ts';
import { about } from '../../../engine/actors/actor.ts';
import { enemy } from '../../../engine/actors/enemy-definition.ts';
import { addEnemy } from '../../../engine/actors/spawning.ts';
import { THROWN } from '../../../engine/actors/throwing.ts';
import { hitIs, plus, times } from '../../../engine/effects/modifiers.ts';
import type { Encounter } from '../../../engine/encounters/encounter.ts';
import { membersOf, partsOf } from '../../../engine/encounters/members.ts';
import type { World } from '../../../engine/world.ts';
import { emit } from '../../../engine/world.ts';
import { Tile } from '../../../physics/grid.ts';
import { sweepX, sweepY } from '../../../physics/sweep.ts';
import { boss, cure, part } from '../boss.ts';
import { CALM, noteLanding, onLanding } from '../fury.ts';
import { shrugOff } from '../tossing.ts';
import { advise } from './advice.ts';
import { mendHall, THRONE, tearHall } from './arena.ts';
import type { Hand, Vitium } from './body.ts';
import { moveHand, wholeOf } from './body.ts';
import { FACE, HAND, STONE } from './figure.ts';
import { PATTERNS } from './patterns.ts';
import { runTurn } from './turn.ts';
import { countCard } from './turns/cards.ts';
import { PHASE_MARKS, TOO_MANY_CARDS } from './turns/decision.ts';
import { forbidsCards, newFight } from './turns/fight.ts';
import type { Phase } from './turns/state.ts';

/** The rest of the turn in which a hand breaks, and two more. */
const TURNS_FALLEN = 3;
/** Percent of its health. */
const ENOUGH_HURT = 7;
const MOST_STONES = 2;
const STONE_FALLS = { across: tiles(3), up: tiles(1.5) };
const WRISTS = [-1, 1].map((side) => ({ type: 'vitiumHand' as const, dx: side * tiles(3), dy: 0 }));

/** Percent of the usual harm that a thrown thing does it. */
const STONED = 600;

/** It floats, over whatever the floor is made of, and stone cracks it. */
const STONE_BODY = [
  plus('immunity', 1, hitIs('hazard')),
  times('damageTaken', STONED, (_, clash) => clash?.hit.source === THROWN),
];

/** Only a miss leaves a hand lying. */
function withdraw(world: World, self: Hand): void {
  const whole = wholeOf(world, self);
  if (whole) noteLanding(world, whole);
  self.state.lies = 0;
}

export const vitiumHand = part<Hand['state']>({
  name: 'Hand',
  sound: 'stone',
  description: 'It holds Vitium up, and sticks where it misses. Break it, and Vitium falls.',
  look: HAND,
  hp: 2200,
  halfWidth: tiles(1.25),
  halfHeight: tiles(0.9),
  moves: 'flies',
  stopsShots: true,
  modifiers: STONE_BODY,
  state: { lies: 0 },
  think: moveHand,
  on: {
    ...onLanding(withdraw),
    die({ world, self }) {
      const whole = wholeOf(world, self);
      if (!whole || whole.state.fallen > 0) return;
      whole.state.fallen = TURNS_FALLEN;
      whole.state.risesAt = whole.hp - percent(whole.maxHp, ENOUGH_HURT);
      emit(world, { type: 'news', text: 'Its hand breaks, and Vitium falls. Strike the face!' });
    },
  },
});

export const keystone = enemy({
  role: 'prop',
  name: 'keystone',
  sound: 'stone',
  description: 'Lift it and throw it. That is no action, so neither Silence nor the Toll minds it.',
  letter: 'ð',
  look: STONE,
  hp: 1,
  knockbackTaken: 0,
  isPortable: true,
  immuneTo: ['burning', 'chilled', 'shocked', 'poisoned', 'bleeding', 'wet'],
  // Or a swing at the hand beside it would break it.
  modifiers: [
    plus('immunity', 1, (_, clash) => clash?.hit.source !== THROWN && hitIs('blow')(_, clash)),
  ],
});

const vitiumIn = (world: World, encounter: Encounter): Vitium =>
  membersOf(world, encounter)[0] as Vitium;

/** Each of its moves shakes a stone from the roof, so there is always something to throw. */
function dropStone(world: World, self: Vitium): void {
  if (world.props.filter(({ type }) => type === 'keystone').length >= MOST_STONES) return;
  const stone = addEnemy(world, 'keystone', cellOf({ x: self.seenX, y: self.seenY }));
  if (!stone) return;
  const side = self.state.turn % 2 === 0 ? 1 : -1;
  stone.x += sweepX(world.level, stone, side * STONE_FALLS.across);
  stone.y += sweepY(world.level, stone, STONE_FALLS.up, Tile.solid);
  emit(world, { type: 'spawn', ...about(stone) });
}

/** As it rises it is whole again, but for its health. */
function regrowHands(world: World, self: Vitium): void {
  const hands = partsOf(world, self);
  if (self.hp === 0 || self.state.fallen > 0 || hands.length === WRISTS.length) return;
  cure(self);
  // One that was broken in this very tick stays broken.
  for (const hand of hands.filter(({ hp }) => hp > 0)) {
    cure(hand);
    hand.hp = hand.maxHp;
  }
  for (const { type, dx, dy } of WRISTS) {
    const grown =
      !hands.some(({ partOf }) => partOf?.dx === dx) && addEnemy(world, type, cellOf(self));
    if (grown) grown.partOf = { id: self.id, dx, dy };
  }
}

export const vitium = boss<Vitium['state']>({
  name: 'Vitium',
  sound: 'vitium',
  hasProperName: true,
  description: `The flaw under the world falls when a hand is broken; ${TOO_MANY_CARDS} actions in one of its turns provoke Silence.`,
  letter: 'V',
  look: FACE,
  hp: 7000,
  damage: 24,
  halfWidth: tiles(2),
  halfHeight: tiles(2),
  moves: 'flies',
  knockbackTaken: 0,
  modifiers: STONE_BODY,
  parts: WRISTS,
  patterns: PATTERNS,
  state: { ...newFight(), ...CALM, floor: null, fallen: 0, risesAt: 0 },
  think: runTurn,
  advise,
  on: {
    ...onLanding(noteLanding),
    act: ({ world, self }) => dropStone(world, self),
    hurt({ self, other, hit }) {
      if (self.state.fallen === 0) shrugOff(self, other, hit);
      if (self.hp <= self.state.risesAt) self.state.fallen = 0;
    },
    die: ({ world }) => mendHall(world),
  },
  encounter: {
    music: 'mind',
    marks: PHASE_MARKS,
    tick: (world, self) => regrowHands(world, vitiumIn(world, self)),
    onPhase(world, self) {
      vitiumIn(world, self).state.mind.phase = self.phase as Phase;
      tearHall(world, self.phase);
    },
    forbids: (world, self, hero) =>
      forbidsCards(vitiumIn(world, self).state, hero) ? 'silenced' : null,
    onAction: (world, self, hero) => countCard(world, hero, vitiumIn(world, self).state),
  },
  arena: THRONE,
  lines: [
    'All that way down, to find what you brought with you.',
    'I know those hands. I know what they want.',
    'THEN LET IT ALL CRACK.',
  ],
  lastWords: 'Who will you blame... now...',
  greetings: {
    killer: 'Back, and with the same hands.',
    beaten: 'You ended me. And yet you came down again.',
  },
  hint: { text: 'A hand that misses you sticks in the floor. Break it, and the face falls.' },
});
