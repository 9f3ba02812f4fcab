// The docs' tables of numbers, made from the game's own definitions. Each stands in a page after
// a line `<!-- table: NAME -->`; `npm run docs` rewrites them, and a test keeps them true.

import { readdirSync } from 'node:fs';
import { PATTERNS } from '../../src/content/bosses/vitium/patterns.ts';
import { TABLES as PHASES } from '../../src/content/bosses/vitium/turns/decision.ts';
import { CODEX } from '../../src/content/codex.ts';
import { PROP_IDS } from '../../src/content/enemies/bestiary.ts';
import { KITS, wanderer } from '../../src/content/kits/kits.ts';
import { POTIONS } from '../../src/content/loot/potions.ts';
import { SHIELD_HITS } from '../../src/content/statuses/charges.ts';
import { LAST_STAND } from '../../src/content/statuses/strengths.ts';
import { WEAPONS } from '../../src/content/weapons/armoury.ts';
import { cooldownOf } from '../../src/content/weapons/weapon.ts';
import { TICKS_PER_SECOND, TILE } from '../../src/core/units.ts';
import { ENEMIES } from '../../src/engine/actors/enemy-definition.ts';
import { AIM_LINGERS } from '../../src/engine/actors/hero-turn.ts';
import { SAFE_TICKS } from '../../src/engine/combat/blows.ts';
import { lengthOf } from '../../src/engine/combat/strike.ts';
import { EFFECTS } from '../../src/engine/effects/effect.ts';
import { TIERS } from '../../src/engine/items.ts';
import { MACHINES } from '../../src/engine/machines/machine.ts';
import { FALL_DAMAGE } from '../../src/engine/terrain/contact.ts';
import { TILES } from '../../src/engine/terrain/tile.ts';
import { FEEL } from '../../src/physics/walker.ts';
import {
  DEFAULT_BINDINGS,
  describeAction,
  MAIN_ACTIONS,
  SHORT_CUTS,
} from '../../src/profile/bindings.ts';
import { keyLabel } from '../../src/ui/input/keys.ts';
import { portraitWith } from '../../src/ui/scene/portrait.ts';
import { posed } from '../../src/ui/scene/sprites.ts';
import { spriteOf } from '../../src/ui/scene/things.ts';
import { capitalised } from '../../src/ui/text/wording.ts';
import { BOSS_DEPTHS } from '../support/arena.ts';
import { COMMAND_TABLES } from './command-tables.ts';
import { WORLD_TABLES } from './world-tables.ts';

const table = (headings, rows) =>
  [headings, headings.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |\n`).join('');
const code = (text) =>
  text.includes('`') ? `\`\` ${text} \`\`` : `\`${text.replaceAll('|', '\\|')}\``;
const byTier = (values) => values.join(' / ');
const times = (share) => `x${share / 100}`;
const secs = (ticks) => `${ticks / TICKS_PER_SECOND} s`;
const speed = (units) => `${(units * TICKS_PER_SECOND) / TILE} tiles/s`;
const bosses = Object.entries(ENEMIES)
  .filter(([, { encounter }]) => encounter)
  .sort(([, a], [, b]) => a.arena.depth - b.arena.depth || a.damage - b.damage);
const { hp } = wanderer;
const prices = (value) => byTier(TIERS.map((tier) => value * tier));
const onTheGround = (item) => code(spriteOf({ item, tier: 2 }));
const spriteOfEnemy = (look) => posed(look.small, 'idle')[0].trim();
const FIGURE = /x?[\d.]+/;
const codexOf = (wanted) => CODEX.filter(({ kind }) => kind === wanted);
const described = (heading, kind) =>
  table(
    [heading, 'What it does'],
    codexOf(kind).map(({ id, description }) => [code(id), description]),
  );

const keysTable = (actions) =>
  table(
    ['Action', 'Keys', 'Name in the settings'],
    actions.map((action) => [
      describeAction(action),
      DEFAULT_BINDINGS[action].map((key) => code(keyLabel(key))).join(', '),
      code(action),
    ]),
  );

const TABLES = {
  ...Object.fromEntries(
    Object.entries({ ...WORLD_TABLES, ...COMMAND_TABLES }).map(([name, [headings, rows]]) => [
      name,
      table(headings, rows),
    ]),
  ),
  keys: keysTable(MAIN_ACTIONS),
  shortCuts: keysTable(SHORT_CUTS),
  items: table(
    ['Item', 'On the ground, at tier 2', 'In your hand', 'Once upgraded'],
    [
      ...Object.entries(WEAPONS).map(([id, { name, upgrade }]) => [
        name,
        onTheGround(id),
        code(portraitWith(id, false)),
        upgrade ? code(portraitWith(id, true)) : '-',
      ]),
      ...Object.entries(POTIONS).map(([id, { name }]) => [
        `${name} potion`,
        onTheGround(id),
        '-',
        '-',
      ]),
    ],
  ),
  player: table(
    ['What', 'Value'],
    [
      ['Starting health', hp],
      ['Running speed', speed(FEEL.runSpeed)],
      ['Climbing speed', speed(FEEL.climbSpeed)],
      ['Time in which you can still jump after running off a ledge', `${FEEL.coyoteTicks} ticks`],
      [
        'Time for which a jump or dash pressed too early is remembered',
        `${FEEL.bufferTicks} ticks`,
      ],
      [
        'Dash',
        `${(FEEL.dashSpeed * FEEL.dashTicks) / TILE} tiles in ${FEEL.dashTicks} ticks, with a cooldown of ${FEEL.dashCooldown} ticks`,
      ],
      ['Time for which you keep aiming up or down after the key', `${AIM_LINGERS} ticks`],
      ['Time for which you are safe after being hit', `${SAFE_TICKS} ticks`],
      ['Damage from falling out of the map', FALL_DAMAGE],
      ['Shield', `Stops ${SHIELD_HITS} hits, and lasts up to ${secs(EFFECTS.shield.lasts)}`],
      [
        'Vanish',
        `Lasts ${secs(EFFECTS.vanish.lasts)}, with a cooldown of ${secs(EFFECTS.vanishCooldown.lasts)}`,
      ],
      [
        'Last Stand',
        `Under ${LAST_STAND.below}% health: ${times(LAST_STAND.boost)} damage, attack speed and running speed for ${secs(EFFECTS.lastStand.lasts)}, with a cooldown of ${secs(EFFECTS.lastStandCooldown.lasts)}`,
      ],
    ],
  ),
  weapons: table(
    ['Slot', 'Weapon', 'Damage', 'Cooldown in ticks', 'Sells for', 'What it does'],
    Object.entries(WEAPONS).map(
      ([id, { slot, damage, attackSpeed, light, value, description }]) => [
        slot + 1,
        code(id),
        byTier(damage),
        byTier(attackSpeed.map((rate) => cooldownOf(light, 100, rate, 100))),
        prices(value),
        description,
      ],
    ),
  ),
  affixes: described('Affix', 'affix'),
  kits: table(
    ['Kit', 'What it starts with', 'Feat that unlocks it'],
    codexOf('kit').map(({ id, description }) => [
      code(id),
      description,
      KITS[id].feat?.description ?? '-',
    ]),
  ),
  upgrades: table(
    [
      'Weapon',
      'Light damage',
      'Heavy attack',
      'Damage of each strike',
      'Cooldown',
      'Length in ticks',
    ],
    Object.values(WEAPONS)
      .filter(({ upgrade }) => upgrade)
      .map(({ name, upgrade }) => [
        name,
        times(upgrade.lightScale),
        `The ${upgrade.heavyName}. ${upgrade.heavyDescription}`,
        upgrade.heavy.map(({ scale }) => times((upgrade.heavyScale * scale) / 100)).join(', '),
        `x${upgrade.heavyCooldown}`,
        lengthOf(upgrade.heavy),
      ]),
  ),
  potions: table(
    ['Potion', 'What it does', 'Lasts', 'Sells for'],
    Object.values(POTIONS).map(({ name, strength, describe, lasts, value }) => {
      const figures = strength.map((amount) => describe(amount).match(FIGURE)[0]);
      return [
        name,
        describe(strength[0]).replace(FIGURE, byTier(figures)),
        lasts > 0 ? secs(lasts) : '-',
        prices(value),
      ];
    }),
  ),
  vices: table(
    ['Level', 'Vice', 'What it adds'],
    codexOf('vice').map(({ name, description }, index) => [index + 1, name, description]),
  ),
  terrain: table(
    ['Thing', 'Looks', 'Damage', 'What it does'],
    [
      ...Object.values(TILES)
        .filter(({ description, mark, damage }) => description && (mark <= '~' || damage))
        .map((tile) => [tile, (tile.look.surface ?? tile.look).small[0].trim().slice(0, 2).trim()]),
      ...PROP_IDS.map((id) => [ENEMIES[id], spriteOfEnemy(ENEMIES[id].look)]),
    ].map(([{ name, damage, description }, glyphs]) => [
      capitalised(name),
      code(glyphs),
      damage || '-',
      description,
    ]),
  ),
  enemies: table(
    ['Enemy', 'Looks', 'Rank', 'Health', 'Damage', 'Wind-ups in ticks', 'What it asks'],
    Object.entries(ENEMIES)
      .filter(([, { encounter, role }]) => !encounter && role === 'enemy')
      .sort(([a, first], [b, second]) => first.hp - second.hp || a.localeCompare(b))
      .map(([id, { look, rank, hp, damage, action, description }]) => [
        code(id),
        code(spriteOfEnemy(look)),
        action ? rank : '-',
        hp,
        damage || '-',
        action ? [action, ...action.followUps].map(({ windup }) => windup).join(', ') : '-',
        description,
      ]),
  ),
  marks: table(
    ['Mark', 'Type', 'What it is'],
    [...Object.entries(TILES), ...Object.entries(MACHINES)]
      .filter(([id, { mark }]) => id !== 'empty' && mark !== '' && mark <= '~')
      .map(([id, { mark, name }]) => [code(mark), code(id), capitalised(name)]),
  ),
  letters: table(
    ['Kind', 'Marks and types'],
    Object.entries({
      Props: ({ role }) => role === 'prop',
      Enemies: ({ role, encounter }) => role === 'enemy' && !encounter,
      Bosses: ({ encounter }) => encounter,
    }).map(([kind, isOfKind]) => [
      kind,
      Object.entries(ENEMIES)
        .filter(([, enemy]) => enemy.letter && isOfKind(enemy))
        .sort(([a], [b]) => a.localeCompare(b))
        .map(([id, { letter }]) => `${code(letter)} ${id}`)
        .join(', '),
    ]),
  ),
  bosses: table(
    ['Boss', 'Depth', 'Health', 'Damage', 'What it asks'],
    bosses.map(([id, { hp, damage, description }]) => [
      code(id),
      BOSS_DEPTHS[id],
      hp,
      damage,
      description,
    ]),
  ),
  phases: table(
    ['Phase', 'Attack', 'Defend', 'Silence', 'Toll', 'Armour from Defend', 'New patterns'],
    Object.values(PHASES).map(({ weights, defence }, index) => [
      index + 1,
      ...Object.values(weights),
      defence,
      PATTERNS.filter(({ phase }) => phase === index + 1)
        .map(({ name }) => name)
        .join(', '),
    ]),
  ),
};

export const TABLE_NAMES = Object.keys(TABLES);
export const PAGES = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

export const withFreshTables = (page) =>
  page.replace(/(<!-- table: (\w+) -->\n\n)(\|.*\n)*/g, (_, marker, name) => marker + TABLES[name]);
