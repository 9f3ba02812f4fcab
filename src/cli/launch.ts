import type { Start } from '../replay/run.ts';
import type { AnyPlayer } from '../ui/playback/todays-player.ts';
import type { GameOptions } from './options.ts';
import type { Outputs } from './outputs.ts';

/** What the main command has been asked to do, with or without a terminal. */
export type Launch = { options: GameOptions; outputs: Outputs } & (
  | { kind: 'script'; player: AnyPlayer; caveats: string[] }
  | { kind: 'bot'; player: AnyPlayer }
  | { kind: 'keyboard'; start: Start }
);
