// The tables of docs/world.md and docs/routes.md, as headings and rows.
import { CHARM_IDS, CHARMS, SCHOOLS, schoolsOf } from '../../src/content/charms/charms.ts';
import { PROP_IDS } from '../../src/content/enemies/bestiary.ts';
import { EVENTS } from '../../src/content/events/index.ts';
import { ELITE_IDS, OMEN_IDS } from '../../src/content/index.ts';
import * as afflictions from '../../src/content/statuses/afflictions.ts';
import * as fluids from '../../src/content/tiles/fluids.ts';
import * as fuel from '../../src/content/tiles/fuel.ts';
import * as traps from '../../src/content/tiles/traps.ts';
import { TICKS_PER_SECOND } from '../../src/core/units.ts';
import { ENEMIES } from '../../src/engine/actors/enemy-definition.ts';
import { EFFECTS } from '../../src/engine/effects/effect.ts';
import { scene } from '../support/scene.ts';

const described = (ids) => ids.map((id) => [`\`${id}\``, EFFECTS[id].description]);
const { world } = scene(null, { depth: 2 });
world.player.gold = 100;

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
  terrain: [
    ['Thing', 'Damage', 'What it does'],
    [
      ...Object.values({ ...fuel, ...fluids, ...traps }).filter(
        ({ description, after, damage }) => description && (!after || damage),
      ),
      ...PROP_IDS.map((id) => ENEMIES[id]),
    ].map(({ name, damage, description }) => [name, damage || '-', description]),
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
    ['Event', 'Its terms, at depth 2 with 100 gold'],
    Object.values(EVENTS).map(({ name, description, options }) => [
      name,
      `${description} ${Object.values(options)
        .map(({ terms }) => terms(world))
        .join(' Or: ')}`,
    ]),
  ],
};
