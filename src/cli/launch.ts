import type { Start } from '../replay/run.ts';
import type { AnyReplayer } from '../ui/playback/todays-replayer.ts';
import type { GameOptions } from './options.ts';
import type { OutputFiles } from './output-files.ts';

/** What the main command has been asked to do, with or without a terminal. */
export type Launch = { options: GameOptions; outputs: OutputFiles } & (
  | { kind: 'script'; replayer: AnyReplayer; caveats: string[] }
  | { kind: 'bot'; replayer: AnyReplayer }
  | { kind: 'keyboard'; start: Start; doubts: string[] }
);
