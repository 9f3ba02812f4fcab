// How a bot likes to play. Its skill, which limits what it sees and when, is another matter.

import type { AffixId } from '../content/affixes/affixes.ts';
import type { SchoolId } from '../content/charms/charm.ts';
import { SCHOOL_IDS } from '../content/charms/charm.ts';
import { tiles } from '../core/units.ts';

export interface Manner {
  /** It goes after enemies, and not only after those that bar its way. */
  hunts: boolean;
  dodges: boolean;
  /** It shoots from at least this far where it can, and uses no blade. 0 for any other. */
  standOff: number;
}

const balanced: Manner = { hunts: true, dodges: true, standOff: 0 };

export const MANNERS = {
  balanced,
  pacifist: { ...balanced, hunts: false },
  tank: { ...balanced, dodges: false },
  sniper: { ...balanced, standOff: tiles(6) },
} satisfies Record<string, Manner>;

/** A school is played in the balanced manner, with a taste for its charms and its affix. */
export type PlayStyle = keyof typeof MANNERS | SchoolId;
export const STYLES = [...Object.keys(MANNERS), ...SCHOOL_IDS] as PlayStyle[];

export const isSchool = (style: PlayStyle): style is SchoolId => !(style in MANNERS);

export const AFFIX_OF_SCHOOL: Record<SchoolId, AffixId> = {
  fire: 'smouldering',
  frost: 'frigid',
  storm: 'crackling',
  venom: 'envenomed',
  wind: 'keening',
  iron: 'ponderous',
};
