import { accompanied, createCompanion } from '../../bot/companion.ts';
import type { Skill } from '../../bot/skills.ts';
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
    partnersSkill: Skill = 'expert',
  ) {
    const accompany = (first: InputSource): InputSource =>
      accompanied(first, createCompanion(partnersSkill, start.seed));
    super(Run.begin(start, records), inputs, start.partner ? accompany : undefined);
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
