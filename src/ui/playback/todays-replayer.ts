import type { GameEvent } from '../../engine/events.ts';
import { RunReplayer } from '../../replay/replayer.ts';
import { type InputSource, Run, type Start } from '../../replay/run.ts';
import type { Script } from '../../replay/script.ts';
import type { ReleasedReplayer, Reporter } from '../../replay/seam.ts';
import { type Summary, summarise, summariseEvent } from '../../run/summary.ts';
import { describeRefusal } from '../text/wording.ts';

export class TodaysReplayer extends RunReplayer implements Reporter {
  constructor(
    readonly start: Start,
    inputs: Script | InputSource,
    records = true,
    run = Run.begin(start, records),
  ) {
    super(run, inputs);
  }

  /** Another at this same moment, which plays on by itself. */
  fork(): TodaysReplayer {
    const other = new TodaysReplayer(this.start, this.inputs, true, this.run);
    this.bookmark(other)();
    return other;
  }

  summary(): Summary {
    return summarise(this.run.world);
  }

  eventAsJson(event: GameEvent): object {
    return summariseEvent(event);
  }

  describeRefusal({ reason, subject }: Extract<GameEvent, { type: 'refused' }>): string {
    return describeRefusal(reason, subject);
  }
}

/** The viewer and `--headless` take either, so an old recording can do all that a new one can. */
export type AnyReplayer = TodaysReplayer | ReleasedReplayer;
