// The docs' tables of numbers, made from the game's own definitions. Each stands in a page after
// a line `<!-- table: NAME -->`; `npm run docs` rewrites them, and a test keeps them true.

import { readdirSync } from 'node:fs';
import { PHASE_MARKS } from '../../src/content/boss/decision.ts';
import { CODEX } from '../../src/content/codex.ts';
import { ELITE_IDS } from '../../src/content/index.ts';
import { KITS, wanderer } from '../../src/content/kits/kits.ts';
import { POTIONS } from '../../src/content/loot/potions.ts';
import { SHIELD_HITS } from '../../src/content/statuses/charges.ts';
import { LAST_STAND } from '../../src/content/statuses/last-stand.ts';
import { WEAPONS } from '../../src/content/weapons/armoury.ts';
import { cooldownOf } from '../../src/content/weapons/weapon.ts';
import { TICKS_PER_SECOND, TILE } from '../../src/core/units.ts';
import { ENEMIES } from '../../src/engine/actors/enemy-definition.ts';
import { AIM_LINGERS } from '../../src/engine/actors/player-turn.ts';
import { SAFE_TICKS } from '../../src/engine/combat/blows.ts';
import { lengthOf } from '../../src/engine/combat/strike.ts';
import { EFFECTS } from '../../src/engine/effects/effect.ts';
import { FALL_DAMAGE } from '../../src/engine/terrain/contact.ts';
import { TILES } from '../../src/engine/terrain/tile.ts';
import { FEEL } from '../../src/physics/walker.ts';
import {
  ACTION_NAMES,
  DEFAULT_BINDINGS,
  describeAction,
  keyLabel,
} from '../../src/ui/input/keys.ts';
import { posed } from '../../src/ui/scene/figures.ts';
import { portraitWith } from '../../src/ui/scene/portrait.ts';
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
  .filter(([, { boss }]) => boss)
  .sort(([, a], [, b]) => a.damage - b.damage || b.hp - a.hp);
const { hp, attack } = wanderer;
const codexOf = (wanted) => CODEX.filter(({ kind }) => kind === wanted);
const described = (heading, kind) =>
  table(
    [heading, 'What it does'],
    codexOf(kind).map(({ id, description }) => [code(id), description]),
  );

const TABLES = {
  ...Object.fromEntries(
    Object.entries(WORLD_TABLES).map(([name, [headings, rows]]) => [name, table(headings, rows)]),
  ),
  keys: table(
    ['Action', 'Keys', 'Name in the settings'],
    ACTION_NAMES.map((action) => [
      describeAction(action),
      DEFAULT_BINDINGS[action].map((key) => code(keyLabel(key))).join(', '),
      code(action),
    ]),
  ),
  player: table(
    ['What', 'Value'],
    [
      ['Health, and base attack', `${hp}, ${attack}`],
      ['Run, and climb', `${speed(FEEL.runSpeed)}, ${speed(FEEL.climbSpeed)}`],
      ['A jump still works after leaving a ledge for', `${FEEL.coyoteTicks} ticks`],
      ['An early jump or dash is kept for', `${FEEL.bufferTicks} ticks`],
      [
        'Dash',
        `${(FEEL.dashSpeed * FEEL.dashTicks) / TILE} tiles in ${FEEL.dashTicks} ticks, once in ${FEEL.dashCooldown}`,
      ],
      ['Aim up or down lasts after the key for', `${AIM_LINGERS} ticks`],
      ['Safe after a hit for', `${SAFE_TICKS} ticks`],
      ['A hazard, and a fall out of the map', `${TILES.spikes.damage} and ${FALL_DAMAGE} damage`],
      [`Shield: stops ${SHIELD_HITS} hits`, secs(EFFECTS.shield.lasts)],
      [
        'Invisibility: enemies lose you, and their attacks pass',
        `${secs(EFFECTS.vanish.lasts)}, once in ${secs(EFFECTS.vanishCooldown.lasts)}`,
      ],
      [
        `Last Stand: a hit that leaves under ${LAST_STAND.below}% health gives ${times(LAST_STAND.boost)} attack, attack speed and run`,
        `${secs(EFFECTS.lastStand.lasts)}, once in ${secs(EFFECTS.lastStandCooldown.lasts)}`,
      ],
    ],
  ),
  weapons: table(
    ['Slot', 'Weapon', 'Held', 'Damage', 'Cooldown in ticks', 'Sells for', 'What it does'],
    codexOf('weapon').map(({ id, description }) => {
      const { slot, damage, attackSpeed, light, value } = WEAPONS[id];
      return [
        slot + 1,
        code(id),
        code(portraitWith(id, false)),
        byTier(damage),
        byTier(attackSpeed.map((rate) => cooldownOf(light, 100, rate, 100))),
        `${value} x tier`,
        description,
      ];
    }),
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
    ['Upgrade', 'Light damage', 'Heavy attack', 'Damage of each strike', 'Cooldown', 'Ticks'],
    Object.values(WEAPONS)
      .filter(({ upgrade }) => upgrade)
      .map(({ name, upgrade: { lightScale, heavyName, heavy, heavyScale, heavyCooldown } }) => [
        name,
        times(lightScale),
        heavyName,
        heavy.map(({ scale }) => times((heavyScale * scale) / 100)).join(', '),
        `x${heavyCooldown}`,
        lengthOf(heavy),
      ]),
  ),
  potions: table(
    ['Potion', 'Strength', 'Lasts', 'Sells for'],
    Object.entries(POTIONS).map(([id, { name, strength, lasts: ticks, value }]) => [
      name,
      { health: `${byTier(strength)} health`, regeneration: `${byTier(strength)} health a second` }[
        id
      ] ?? byTier(strength.map(times)),
      ticks > 0 ? secs(ticks) : 'at once',
      `${value} x tier`,
    ]),
  ),
  enemies: table(
    ['Enemy', 'Looks', 'Health', 'Damage', 'Telegraph in ticks', 'How it fights'],
    Object.entries(ENEMIES)
      .filter(([, { boss, role }]) => !boss && role === 'enemy')
      .sort(([a, first], [b, second]) => first.hp - second.hp || a.localeCompare(b))
      .map(([id, { look, hp, damage, action, description }]) => [
        code(id),
        code(posed(look.small, 'idle')[0].trim()),
        hp,
        damage || '-',
        action?.windup ?? '-',
        description,
      ]),
  ),
  marks: table(
    ['Mark', 'Type', 'What it is'],
    Object.entries(TILES)
      .filter(([id, { mark }]) => id !== 'empty' && mark <= '~')
      .map(([id, { mark, name, description }]) => [
        code(mark),
        code(id),
        `${name[0].toUpperCase()}${name.slice(1)}. ${description}`.trim(),
      ]),
  ),
  letters: table(
    ['Kind', 'Marks and types'],
    Object.entries({
      Props: ({ role }) => role === 'prop',
      Enemies: ({ role, boss }) => role === 'enemy' && !boss,
      Bosses: ({ boss }) => boss,
    }).map(([kind, isOfKind]) => [
      kind,
      Object.entries(ENEMIES)
        .filter(([, enemy]) => enemy.letter && isOfKind(enemy))
        .sort(([a], [b]) => a.localeCompare(b))
        .map(([id, { letter }]) => `${code(letter)} ${id}`)
        .join(', '),
    ]),
  ),
  eliteTypes: table(['Values of `elite`'], [[ELITE_IDS.map(code).join(', ')]]),
  bosses: table(
    [
      'Boss',
      'Health',
      'Attack',
      'Phase',
      'Attack / Defend / Silence / Toll',
      'Defend adds',
      'New patterns',
    ],
    bosses.flatMap(([id, { hp, damage, boss }]) =>
      boss.phases.map(({ weights, defence }, index) => [
        ...(index === 0
          ? [code(id), hp, damage, 1]
          : ['', '', '', `${index + 1}, from ${PHASE_MARKS[index - 1]}%`]),
        byTier(Object.values(weights)),
        defence,
        boss.patterns
          .filter(({ phase }) => phase === index + 1)
          .map(({ name }) => name)
          .join(', '),
      ]),
    ),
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
