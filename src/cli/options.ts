import type { Skill } from '../bot/skills.ts';
import type { EnemyId, KitId } from '../engine/ids.ts';
import type { Settings } from '../profile/settings.ts';
import type { Backend } from '../terminal/display.ts';
import type { Endpoint } from '../terminal/hosting/addresses.ts';

export const Status = { ran: 0, failed: 1, unusable: 2 } as const;

export const BACKENDS: readonly Backend[] = ['neo-blessed', 'blessed'];

/** The flags of the main command. */
export interface GameOptions {
  seed?: string;
  daily?: boolean;
  map?: string;
  campaign?: string;
  level?: string;
  read?: string[];
  depth?: number;
  kit?: KitId;
  vice?: number;
  boss?: EnemyId;
  tutorial?: boolean;
  race?: string;
  bot?: boolean;
  partner?: boolean;
  skill?: Skill;
  host?: Endpoint;
  record?: string;
  cast?: string;
  overwrite?: boolean;
  pace?: Settings['pace'];
  speed?: number;
  zoom?: Settings['zoom'];
  sound?: boolean;
  ascii?: boolean;
  color: boolean;
  backend: Backend;
  headless?: boolean;
  json?: boolean;
  events?: boolean;
  frame?: boolean;
  side?: 'player' | 'partner';
  wav?: string;
  ticks?: number;
}
