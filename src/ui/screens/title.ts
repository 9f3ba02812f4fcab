import { createBot } from '../../bot/bot.ts';
import { seconds } from '../../core/units.ts';
import { takeEvents } from '../../engine/world.ts';
import { Run, type Source } from '../../replay/run.ts';
import { dailySeed, freshSeed } from '../../storage/open.ts';
import type { Save } from '../../storage/save-format.ts';
import { isInUse, listSaves, readSave } from '../../storage/saves.ts';
import { bold, type Canvas, widthOf } from '../canvas.ts';
import { keyLine } from '../hud/hud.ts';
import type { Key } from '../input/decoder.ts';
import { actionOf } from '../input/keys.ts';
import { Ink } from '../palette.ts';
import { clockTime, shortened } from '../text/wording.ts';
import { View } from '../view.ts';
import type { App, Screen } from './app.ts';
import { helpPage } from './help.ts';
import { notice } from './menu.ts';
import { Play, startRun } from './play.ts';
import { openScores } from './scores.ts';
import { seedPrompt } from './seed-prompt.ts';
import { settingsMenu } from './settings.ts';

const LOGO = [
  '█▄   ▄█  ▀██▀  ▀▀███▀▀  ▀██▀  ██   ██  ██▄   ▄██',
  '▀█▄ ▄█▀   ██     ███     ██   ██   ██  ██▀█▄█▀██',
  ' ▀█▄█▀    ██     ███     ██   ██   ██  ██  ▀  ██',
  '  ▀█▀    ▄██▄    ███    ▄██▄  ▀█▄▄▄█▀  ██     ██',
];
const LOGO_INKS = [219, 177, 135, 97];
const GOAL = 'Nine depths down, Vitium is cracking the world. Go and end it.';
const DEMO_DEPTHS = [1, 4, 7, 2, 5, 8];
const DEMO_TICKS = seconds(40);
const RUNS_SHOWN = 3;

export async function showTitle(app: App): Promise<void> {
  const title = new Title(app);
  const known = app.problems.length;
  app.show(title);
  await title.loaded;
  const problems = app.problems.slice(app.firstWithRun ? known : 0);
  if (problems.length > 0 && app.top === title)
    app.open(notice(app, 'Some files could not be used', problems));
}

const startFresh = (app: App, seed: string): void =>
  startRun(app, { seed, depth: 1, map: null, level: null });

class Title implements Screen {
  readonly loaded: Promise<void>;
  #saves: Save[] | null = null;
  #selected = 0;
  #demo: { run: Run; view: View; bot: Source } | null = null;
  #demos = 0;

  constructor(readonly app: App) {
    this.loaded = this.#load();
  }

  async #load(): Promise<void> {
    const { app } = this;
    // The screen that this one replaces has yet to queue its save.
    await Promise.resolve();
    await app.archive.settled();
    this.#saves = await listSaves(app.home, (problem) => app.report(problem));
  }

  isLive(): boolean {
    return true;
  }

  tick(): void {
    if (this.#demo?.run.world.outcome !== 'playing' || this.#demo.run.world.tick > DEMO_TICKS) {
      const seed = freshSeed();
      const depth = DEMO_DEPTHS[this.#demos++ % DEMO_DEPTHS.length] as number;
      const run = Run.begin({ seed, depth, map: null, level: null }, false);
      // Deep floors are no place for a first sword.
      if (depth > 3)
        for (const item of ['sword', 'bow'] as const)
          run.play({ verb: 'give', item, tier: depth > 6 ? 3 : 2 });
      this.#demo = { run, view: new View(), bot: createBot('expert', seed) };
      takeEvents(run.world);
    }
    const { run, view, bot } = this.#demo;
    view.observe(run.world, run.play(bot(run.world) ?? 0));
  }

  onKey({ name, phase }: Key): void {
    const { app } = this;
    if (phase !== 'press') return;
    const count = Math.max(1, this.#saves?.length ?? 0);
    if (name === 'enter' || name === 'space') void this.#playOrContinue();
    else if (name === 'up' || name === 'down')
      this.#selected = (this.#selected + (name === 'up' ? count - 1 : 1)) % count;
    else if (name === 'n') startFresh(app, freshSeed());
    else if (name === 'd') startFresh(app, dailySeed());
    else if (name === 't') app.open(seedPrompt(app, (seed) => startFresh(app, seed)));
    else if (name === 's') void openScores(app);
    else if (name === 'o') app.open(settingsMenu(app));
    else if (name === 'q') app.host.quit();
    else if (name === '?' || actionOf(app.settings.keys, name) === 'help') app.open(helpPage(app));
  }

  async #playOrContinue(): Promise<void> {
    const { app } = this;
    await this.loaded;
    const listed = this.#saves?.[this.#selected];
    // Read again: another instance may have played it on since it was listed.
    const save = listed && (await readSave(app.home, listed.id, (problem) => app.report(problem)));
    const resumed = save && (await app.archive.resume(save));
    if (app.base !== this) return;
    if (resumed) app.show(new Play(app, resumed.run, resumed.info, true));
    else startFresh(app, freshSeed());
  }

  draw(canvas: Canvas): void {
    const saves = this.#saves ?? [];
    const top = LOGO.length + 3;
    const listed = Math.min(RUNS_SHOWN, saves.length);
    const bottom = canvas.height - 3 - listed;
    canvas.clearRows(0, canvas.height, Ink.black);
    this.#demo?.view.drawWorld(canvas, this.#demo.run.world, {
      left: 0,
      top,
      width: canvas.width,
      height: bottom - top,
    });
    for (const [index, line] of LOGO.entries())
      canvas.centred(1 + index, line, LOGO_INKS[index] as number);
    canvas.centred(top - 2, GOAL, Ink.text);

    const widest = saves.reduce((width, save) => Math.max(width, describeSave(save).length), 0);
    const first = Math.max(0, this.#selected - listed + 1);
    for (const [index, save] of saves.slice(first, first + listed).entries()) {
      const chosen = first + index === this.#selected;
      canvas.centred(
        bottom + 1 + index,
        `${chosen ? '>' : ' '} ${describeSave(save).padEnd(widest)}`,
        chosen ? bold(Ink.gold) : Ink.dim,
      );
    }
    const prompt =
      saves.length === 0
        ? 'Press Enter to play'
        : `Press Enter to continue${saves.length > 1 ? `, or Up/Down to choose from ${saves.length} runs` : ''}`;
    canvas.centred(canvas.height - 2, prompt, bold(Ink.white));
    const keys = keyLine('N new, D daily, T type a seed, S scores, O settings, ? help, Q quit');
    canvas.spans((canvas.width - widthOf(keys) + 2) >> 1, canvas.height - 1, keys);
  }
}

function describeSave(save: Save): string {
  const { level, seed, player, tick } = save.world;
  return `${shortened(level.name, 16)}, seed ${shortened(seed, 12)}, ${player.hp} HP, ${clockTime(tick)}${isInUse(save) ? ', in use' : ''}`;
}
