// The words of the commands. Scripts, recordings and the console all read and write them here.

import { AFFIX_IDS } from '../content/affixes/affixes.ts';
import { SPAWN_IDS } from '../content/enemies/bestiary.ts';
import { ELEMENT_IDS, ENDOWMENTS } from '../content/index.ts';
import { KIT_IDS } from '../content/kits/kits.ts';
import { ITEM_IDS } from '../content/loot/items.ts';
import { POTION_IDS } from '../content/loot/potions.ts';
import { KEPT_WEAPON_IDS, THROWN_WEAPON_IDS, WEAPON_IDS } from '../content/weapons/armoury.ts';
import { InputError, oneOf, quote, wholeNumber } from '../core/input-error.ts';
import { LIMITS } from '../core/limits.ts';
import type { Command, Order } from '../run/input.ts';
import { LAST_DEPTH } from '../run/route.ts';

type Reader = (word: string) => string | number;

interface Syntax {
  /** The words after the verb. Those in brackets may be left out. */
  usage: string;
  help: string;
  fields: Record<string, Reader>;
}

const among =
  (kind: string, known: readonly string[]): Reader =>
  (word) =>
    oneOf(kind, word, known);
const number =
  (kind: string, low: number, high: number): Reader =>
  (word) =>
    wholeNumber(kind, word, low, high);

const item = among('item', ITEM_IDS);
const weapon = among('weapon', WEAPON_IDS);
const tier = number('a tier', 1, 3);
const state = among('switch', ['on', 'off']);
const offset = number('an offset', -LIMITS.mapSide, LIMITS.mapSide);
const MOST = 1_000_000_000;

export const SYNTAX: Record<Command['verb'], Syntax> = {
  weapon: { usage: 'NAME', help: "hold what is in that weapon's slot", fields: { weapon } },
  sidearm: {
    usage: 'NAME',
    help: 'choose what to throw',
    fields: { weapon: among('thrown weapon', THROWN_WEAPON_IDS) },
  },
  aim: {
    usage: 'DEGREES',
    help: 'aim for 20 ticks: 0 is right, 90 up',
    fields: { degrees: number('an angle', 0, 359) },
  },
  drink: {
    usage: 'POTION [TIER]',
    help: 'drink from the bag',
    fields: { potion: among('potion', POTION_IDS), tier },
  },
  choose: {
    usage: 'N',
    help: 'take the Nth of an open offer; at an altar, 4 is the gold',
    fields: { option: number('an option', 0, 999) },
  },
  buy: {
    usage: 'N',
    help: "buy the shop's Nth offer",
    fields: { offer: number('an offer', 0, 999) },
  },
  sell: {
    usage: 'ITEM [TIER]',
    help: 'sell one from the bag, by default the lowest tier',
    fields: { item, tier },
  },
  debug: { usage: 'on|off', help: 'outline the hitboxes', fields: { state } },
  upgrade: {
    usage: 'WEAPON [off]',
    help: 'grant or remove an upgrade',
    fields: { weapon: among('weapon with an upgrade', KEPT_WEAPON_IDS), state },
  },
  affix: {
    usage: 'WEAPON AFFIX',
    help: 'give a weapon an affix',
    fields: { weapon, affix: among('affix', AFFIX_IDS) },
  },
  give: {
    usage: 'ITEM [TIER] [COUNT]',
    help: 'get an item or charm',
    fields: { item, tier, count: number('a count', 1, 99_999) },
  },
  spawn: {
    usage: 'ENEMY [DX [DY [TRAIT]]]',
    help: 'add an enemy or prop, in tiles from you',
    fields: {
      enemy: among('enemy', SPAWN_IDS),
      dx: offset,
      dy: offset,
      effect: among('trait', ENDOWMENTS),
    },
  },
  element: {
    usage: 'ELEMENT [DX [DY]]',
    help: 'touch a tile, and whatever is on it',
    fields: { element: among('element', ELEMENT_IDS), dx: offset, dy: offset },
  },
  outfit: {
    usage: 'DEPTH',
    help: 'get gear fit for a depth',
    fields: { depth: number('a depth', 1, LAST_DEPTH) },
  },
  hp: {
    usage: 'N',
    help: 'set your health, and raise its maximum if need be',
    fields: { amount: number('health', 0, MOST) },
  },
  gold: { usage: 'N', help: 'set your gold', fields: { amount: number('gold', 0, MOST) } },
  join: {
    usage: '[KIT]',
    help: 'bring the second hero in, or back',
    fields: { kit: among('kit', KIT_IDS) },
  },
  leave: { usage: '', help: 'take the second hero out of the run', fields: {} },
  away: { usage: '', help: 'keep the second hero safe until join', fields: {} },
  goto: {
    usage: 'DEPTH [arena]',
    help: 'go to a depth; arena skips its shop',
    fields: { depth: number('a depth', 1, LAST_DEPTH), part: among('part', ['shop', 'arena']) },
  },
};

export const VERBS = Object.keys(SYNTAX) as Command['verb'][];

/** Before a command, it makes that the second hero's. */
export const FOR_PARTNER = 'partner';

export function parseCommand(words: readonly string[]): Command {
  if (words[0]?.toLowerCase() !== FOR_PARTNER) return parseOrder(words);
  if (words.length === 1) throw new InputError(`usage: ${FOR_PARTNER} COMMAND`);
  return { ...parseOrder(words.slice(1)), seat: 1 };
}

function parseOrder([first = '', ...words]: readonly string[]): Order {
  const verb = oneOf('command', first, VERBS);
  const { usage, fields } = SYNTAX[verb];
  const readers = Object.entries(fields);
  const extra = words[readers.length];
  const required = usage.replace(/\[.*/, '').match(/\S+/g)?.length ?? 0;
  if (words.length < required) throw new InputError(`usage: ${verb} ${usage}`);
  if (extra !== undefined)
    throw new InputError(`unexpected ${quote(extra)}; usage: ${verb} ${usage}`);
  const values = readers
    .slice(0, words.length)
    .map(([name, read], index) => [name, read(words[index] as string)]);
  return { verb, ...Object.fromEntries(values) };
}

export function formatCommand(command: Command): string {
  const values: Record<string, unknown> = command;
  const words = Object.keys(SYNTAX[command.verb].fields).map((name) => values[name]);
  const prefix = command.seat ? FOR_PARTNER : undefined;
  return [prefix, command.verb, ...words].filter((word) => word !== undefined).join(' ');
}
