import {
  PHASE_MARKS,
  SILENCE,
  TOLL,
  TOO_MANY_CARDS,
} from '../../content/bosses/vitium/turns/decision.ts';
import { turnRulesOf } from '../../content/bosses/vitium/turns/definition.ts';
import { isSilenceInForce, TURN_TICKS } from '../../content/bosses/vitium/turns/fight.ts';
import type { Fight } from '../../content/bosses/vitium/turns/state.ts';
import { clamp } from '../../core/units.ts';
import { heldEffect } from '../../engine/actors/actor.ts';
import type { Enemy } from '../../engine/actors/enemy.ts';
import { ENEMIES } from '../../engine/actors/enemy-definition.ts';
import { previewBlow } from '../../engine/combat/damage.ts';
import type { Colour } from '../../engine/looks.ts';
import type { World } from '../../engine/world.ts';
import { bold, type Canvas, type Span } from '../canvas.ts';
import { dimmed } from '../colour.ts';
import { Ink } from '../palette.ts';
import { spriteInPhase } from '../scene/sprites.ts';
import { counted, roman } from '../text/wording.ts';
import { bar, HUD_ROWS, rightAligned } from './hud.ts';

export const BOSS_ROWS = 2;
const INTENT_BAR = 10;
const INTENT_INK = bold(0xffecb8);

/**
 * The intent in a few words, until it is over. An attack's number is what it will take from the
 * player: a shield or potion counts only if it lasts to the attack's end.
 */
export function intentOf(
  world: World,
  boss: Enemy,
  { intent, pattern }: Fight,
): { label: string; ink: Colour; fill: Colour } | null {
  const ticksLeft = world.hitboxes.reduce(
    (most, { owner, ticks, age }) => (owner === boss.id ? Math.max(most, ticks - age) : most),
    boss.windup,
  );
  if (ticksLeft === 0) return null;
  switch (intent?.move) {
    case 'attack': {
      const damage = previewBlow(world, world.heroes[0], boss, intent.value, ticksLeft - 1);
      return {
        label: `${pattern.toUpperCase()} ${damage}${damage > 0 ? elementOf(boss, pattern) : ' (blocked)'}`,
        ink: INTENT_INK,
        fill: 0xa01418,
      };
    }
    case 'defend':
      return { label: `DEFEND +${intent.value}`, ink: INTENT_INK, fill: 0x005faf };
    case 'silence':
      return { label: 'SILENCE', ink: INTENT_INK, fill: 0x5f14af };
    case 'damage_on_card_play':
      return {
        label: `TOLL ${intent.value} an action`,
        ink: INTENT_INK,
        fill: 0x7a4c00,
      };
    default:
      return null;
  }
}

export function drawBossHud(canvas: Canvas, world: World, boss: Enemy, fight: Fight): void {
  const row = HUD_ROWS.above;
  const kind = ENEMIES[boss.type];
  const { colour } = spriteInPhase(kind.look, fight.mind.phase);
  canvas.clearRows(row, BOSS_ROWS, Ink.black);

  const start = canvas.text(
    1,
    row,
    `${kind.name.toUpperCase()} ${roman(fight.mind.phase)} `,
    bold(colour),
  );
  const width = Math.max(10, Math.min(60, canvas.width - 40));
  const end = canvas.spans(start, row, bar(boss.hp / boss.maxHp, width, dimmed(colour, 0.66)));
  for (const mark of PHASE_MARKS)
    canvas.put(start + Math.floor((width * mark) / 100), row, '|', Ink.text, Ink.black);
  canvas.spans(end, row, [[` ${boss.hp}/${boss.maxHp}`, Ink.text], defenceOf(boss)]);

  const column = drawIntent(canvas, row + 1, world, boss, fight);
  const debuffs = debuffsOf(fight);
  canvas.spans(column, row + 1, debuffs);
  if (turnRulesOf(boss.type)?.countsCards)
    rightAligned(canvas, row + 1, cardsOf(fight, debuffs.length === 0));
}

/** What stands between the player and its health. */
function defenceOf(boss: Enemy): Span {
  const dodges = heldEffect(boss, 'unbowed')?.level;
  if (dodges) return [`  Dodge ${counted(dodges, 'blow')}`, bold(Ink.gold)];
  return [`  Armour ${boss.armour}`, boss.armour > 0 ? bold(Ink.shield) : Ink.faint];
}

/** The element that a pattern's blow carries, on top of its number. */
function elementOf(boss: Enemy, name: string): string {
  const pattern = turnRulesOf(boss.type)?.patterns.find((known) => known.name === name);
  const element = pattern?.attack[0]?.element;
  return element ? ` +${element}` : '';
}

/** Thinner than a health bar, which it lies under. */
function timer(share: number, ink: Colour): Span[] {
  const filled = clamp(Math.ceil(share * INTENT_BAR), 0, INTENT_BAR);
  return [
    ['='.repeat(filled), ink],
    ['.'.repeat(INTENT_BAR - filled), Ink.faint],
  ];
}

/** The coming move and a bar that fills; after the move, a bar that runs down to the next turn. */
function drawIntent(canvas: Canvas, row: number, world: World, boss: Enemy, fight: Fight): number {
  const intent = intentOf(world, boss, fight);
  if (!intent)
    return canvas.spans(1, row, [
      [' Next turn  ', Ink.dim],
      ...timer(fight.clock / TURN_TICKS, Ink.dim),
    ]);
  const end = canvas.text(1, row, ` ${intent.label} `, intent.ink, intent.fill);
  return canvas.spans(end + 1, row, timer(1 - boss.windup / fight.telegraph, bold(Ink.health)));
}

/** The turn in which a debuff lands comes on top of its duration. */
function debuffsOf({ silence, toll, intent }: Fight): Span[] {
  const left = (turns: number, move: string): string =>
    counted(intent?.move === move ? Math.min(turns, intent.duration) : turns, 'turn');
  const spans: Span[] = [];
  if (silence > SILENCE.duration) spans.push(['  Silence next turn', bold(Ink.magic)]);
  else if (silence > 0) spans.push([`  Silenced ${left(silence, 'silence')}`, bold(Ink.magic)]);
  if (toll === 0) return spans;
  // Beside Silence, there is no room to spell it out.
  const terms = silence > 0 ? `${TOLL.value}hp` : `${TOLL.value}hp an action,`;
  spans.push([`  Toll ${terms} ${left(toll, 'damage_on_card_play')}`, bold(Ink.fire)]);
  return spans;
}

function cardsOf(fight: Fight, roomy: boolean): Span[] {
  const { cards } = fight;
  const allowed = isSilenceInForce(fight) ? SILENCE.value : TOO_MANY_CARDS - 1;
  const over = cards >= TOO_MANY_CARDS;
  const shown = Math.min(cards, TOO_MANY_CARDS);
  return [
    [`Actions ${cards} `, over ? bold(Ink.danger) : Ink.text],
    ['*'.repeat(shown), over ? Ink.danger : Ink.gold],
    ['o'.repeat(Math.max(0, allowed - shown)), Ink.dim],
    [roomy ? `  ${TOO_MANY_CARDS} in a turn = winded` : '', over ? Ink.danger : Ink.faint],
  ];
}
