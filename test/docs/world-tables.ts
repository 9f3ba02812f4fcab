// The tables of effects, events and places, as headings and rows.
import { CHARM_IDS, CHARMS, SCHOOLS, schoolsOf } from '../../src/content/charms/charms.ts';
import { EVENTS } from '../../src/content/events/index.ts';
import { ELITE_IDS, OMEN_IDS } from '../../src/content/index.ts';
import * as afflictions from '../../src/content/statuses/afflictions.ts';
import { ZONES } from '../../src/content/zones/zones.ts';
import { TICKS_PER_SECOND } from '../../src/core/units.ts';
import { EFFECTS } from '../../src/engine/effects/effect.ts';
import { ENCOUNTERS } from '../../src/engine/encounters/encounter-definition.ts';
import { MACHINES } from '../../src/engine/machines/machine.ts';
import { scene } from '../support/scene.ts';

const described = (ids) => ids.map((id) => [`\`${id}\``, EFFECTS[id].description]);
const listed = (ids) => [...new Set(ids)].join(', ') || '-';
const { world } = scene(null, { depth: 2 });
world.heroes[0].gold = 100;

export const WORLD_TABLES = {
  statuses: [
    ['Status', 'Lasts', 'What it does'],
    Object.entries(afflictions)
      .filter(([, { isTimer }]) => !isTimer)
      .map(([id, { lasts, description }]) => [
        `\`${id}\``,
        lasts > 0 ? `${lasts / TICKS_PER_SECOND} s` : '-',
        description,
      ]),
  ],
  machines: [
    ['Machine', 'Damage', 'What it does'],
    Object.entries(MACHINES).map(([id, { damage, description }]) => [
      `\`${id}\``,
      damage || '-',
      description,
    ]),
  ],
  zones: [
    ['Zone', 'What it is', 'Enemies', 'Set piece', 'Bosses', 'Leads to'],
    Object.entries(ZONES).map(([id, { description, floors, setPiece, bosses, next }]) => [
      `\`${id}\``,
      description,
      listed(floors.flatMap(({ roster }) => roster.map(({ type }) => type))),
      ENCOUNTERS[setPiece].name,
      listed(bosses),
      listed(next),
    ]),
  ],
  elites: [['Trait', 'What it does'], described(ELITE_IDS)],
  omens: [['Omen', 'What it does'], described(OMEN_IDS)],
  schools: [
    ['School', 'Bonus'],
    Object.entries(SCHOOLS).map(([school, { bonus }]) => [school, EFFECTS[bonus].description]),
  ],
  charms: [
    ['Charm', 'School', 'What it does'],
    Object.keys(SCHOOLS).flatMap((school) =>
      CHARM_IDS.filter((id) => CHARMS[id].school === school).map((id) => [
        `\`${id}\``,
        schoolsOf(id).join(', '),
        CHARMS[id].description,
      ]),
    ),
  ],
  events: [
    ['Event', 'What it is', 'Your choices, at depth 2 with 100 gold'],
    Object.values(EVENTS)
      .filter(({ isSecret }) => !isSecret)
      .map(({ name, description, options }) => [
        name,
        description,
        Object.values(options)
          .map(({ terms }) => terms(world, world.heroes[0]))
          .join(' **Or:** '),
      ]),
  ],
};
