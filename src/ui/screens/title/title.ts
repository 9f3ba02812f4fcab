import { createBot } from '../../../bot/bot.ts';
import { seconds } from '../../../core/units.ts';
import { takeEvents } from '../../../engine/world.ts';
import { freshSeed } from '../../../profile/run-info.ts';
import { TUTORIAL } from '../../../replay/recorder.ts';
import { type InputSource, Run } from '../../../replay/run.ts';
import type { App } from '../../app/app.ts';
import type { Screen } from '../../app/station.ts';
import { bold, type Canvas, widthOf } from '../../canvas.ts';
import { keyLine } from '../../hud/key-line.ts';
import { choosesInMenu, keyFor, menuActionOf } from '../../input/keys.ts';
import { inHand } from '../../input/pad-names.ts';
import type { Key } from '../../input/reports.ts';
import { padKey } from '../../input/reports.ts';
import { Ink } from '../../palette.ts';
import { describeUnstored } from '../../text/unstored.ts';
import { wrap } from '../../text/wrap.ts';
import { View } from '../../view.ts';
import { confirmation } from '../../widgets/confirm.ts';
import { notice } from '../../widgets/menu.ts';
import { type ScreenOption, takeOption } from '../../widgets/options.ts';
import { codexMenu } from '../guides/codex.ts';
import { helpPage } from '../guides/help.ts';
import { startFresh } from '../play/fresh-run.ts';
import { continueRun } from '../play/start-run.ts';
import { settingsMenu } from '../settings/settings.ts';
import { soundKeyLine, soundOption } from '../settings/sound.ts';
import { openCampaignMenu } from './campaign.ts';
import { dailyMenu } from './daily.ts';
import { kitLine, kitMenu } from './kits.ts';
import { practiceMenu } from './practice.ts';
import { type SavedRun, SavedRuns } from './saved-runs.ts';
import { openScores } from './scores.ts';
import { seedPrompt } from './seed-prompt.ts';
import { viceLine, viceMenu } from './vices.ts';
import { drawWelcome, isNewcomer } from './welcome.ts';

const LOGO = [
  '█▄   ▄█  ▀██▀  ▀▀███▀▀  ▀██▀  ██   ██  ██▄   ▄██',
  '▀█▄ ▄█▀   ██     ███     ██   ██   ██  ██▀█▄█▀██',
  ' ▀█▄█▀    ██     ███     ██   ██   ██  ██  ▀  ██',
  '  ▀█▀    ▄██▄    ███    ▄██▄  ▀█▄▄▄█▀  ██     ██',
];
const LOGO_INKS = [0xffafff, 0xd787ff, 0xaf5fff, 0x875faf];
const GOAL = 'Nine depths down, Vitium cracks the world. Go and end it.';
const WAYS_TO_PLAY =
  'N new, B with bot, D daily, T seed, P practice, G campaign, U tutorial, K kit';
const PAD_MORE = '<y> menu: other runs / codex / scores / settings / quit';
const DEMO_DEPTHS = [1, 4, 7, 2, 5, 8];
const DEMO_TICKS = seconds(40);
/** The demo stands still this long after the last key, and at once when the window loses focus. */
const AWAKE_TICKS = seconds(15);

export async function showTitle(app: App): Promise<void> {
  const title = new Title(app);
  app.show(title);
  await title.showProblems();
}

class Title implements Screen {
  readonly #runs: SavedRuns;
  /** Resolves once it is known whether to offer the tutorial. */
  readonly #greeting: Promise<void>;
  #isWelcoming = false;
  #isOpening = false;
  #demo: { run: Run; view: View; bot: InputSource } | null = null;
  #demos = 0;
  #awake = AWAKE_TICKS;

  constructor(readonly app: App) {
    this.#runs = new SavedRuns(app);
    this.#greeting = isNewcomer(app).then((isNew) => {
      this.#isWelcoming = isNew;
      app.host.wake();
    });
  }

  async showProblems(): Promise<void> {
    const { app } = this;
    await Promise.all([this.#runs.ready, this.#greeting]);
    const problems = app.top === this ? app.takeNewProblems() : [];
    if (problems.length > 0) app.open(notice(app, 'Some files could not be used', problems));
  }

  isLive(): boolean {
    return this.#awake > 0;
  }

  interrupt(): void {
    // One tick gives a demo that has not begun a picture to rest on.
    this.#awake = this.#demo ? 0 : 1;
  }

  tick(): void {
    this.#awake--;
    this.app.sound.keepPlaying('title');
    if (this.#demo?.run.world.outcome !== 'playing' || this.#demo.run.world.tick > DEMO_TICKS) {
      const seed = freshSeed();
      const depth = DEMO_DEPTHS[this.#demos++ % DEMO_DEPTHS.length] as number;
      const run = Run.begin({ seed, depth, map: null, level: null }, false);
      if (depth > 1) run.play({ verb: 'outfit', depth });
      this.#demo = {
        run,
        view: new View({ ...this.app.settings, hints: false }),
        bot: createBot('expert', seed),
      };
      takeEvents(run.world);
    }
    const { run, view, bot } = this.#demo;
    view.observe(run.world, run.play(bot(run.world) ?? 0));
  }

  get #options(): ScreenOption[] {
    const { app } = this;
    const { selected } = this.#runs;
    const forSaved: ScreenOption[] = selected
      ? [
          ['v', 'Watch the saved run', () => app.go.recordingOf(selected.name)],
          ['x', 'Delete the saved run', () => this.#askToDelete(selected)],
        ]
      : [];
    return [
      ['n', 'New run', () => startFresh(app)],
      ['b', 'New run, with the bot as a partner', () => startFresh(app, freshSeed(), true)],
      ['d', 'Daily run', () => app.open(dailyMenu(app))],
      ['t', 'Type a seed', () => app.open(seedPrompt(app, (seed) => startFresh(app, seed)))],
      ['p', 'Practice', () => app.open(practiceMenu(app))],
      ['g', 'Campaign', () => void openCampaignMenu(app)],
      ['u', 'Tutorial', () => app.go.newRun(TUTORIAL)],
      ['k', 'Kit', () => app.open(kitMenu(app))],
      ['h', 'Vice', () => app.open(viceMenu(app))],
      ...forSaved,
      ['c', 'Codex', () => app.open(codexMenu(app))],
      ['s', 'Scores', () => void openScores(app)],
      ['o', 'Settings', () => app.open(settingsMenu(app))],
      soundOption(app),
      ['?', 'Help', () => app.open(helpPage(app))],
      ['q', 'Quit', () => app.host.quit()],
    ];
  }

  /** The title's own letters come before whatever they are bound to. */
  onKey(key: Key): void {
    const { app } = this;
    const { keys } = app.settings;
    const { name, phase } = key;
    const action = menuActionOf(keys, name);
    const moves = action === 'up' || action === 'down';
    const { selected } = this.#runs;
    this.#awake = AWAKE_TICKS;
    if (phase === 'release' || (phase === 'repeat' && !moves)) return;
    if (takeOption(app, 'Vitium', this.#options, key)) return;
    const starts = name === 'enter' || name === padKey('start');
    const chooses = starts || name === 'space' || choosesInMenu(keys, name);
    if (chooses && this.#isWelcoming && !starts) app.go.newRun(TUTORIAL);
    else if (chooses) void this.#playOrContinue();
    else if (moves) {
      this.#runs.move(action === 'up' ? -1 : 1);
      void this.showProblems();
    } else if (name === 'delete' && selected) this.#askToDelete(selected);
    else if (action === 'help') app.open(helpPage(app));
  }

  async #playOrContinue(): Promise<void> {
    const { app } = this;
    // A second Enter would find the run locked by the first, and make a copy.
    if (this.#isOpening) return;
    this.#isOpening = true;
    await this.#runs.ready;
    const name = this.#runs.selected?.name;
    const stored = name === undefined ? null : await app.store.resume(name);
    this.#isOpening = false;
    if (app.base !== this) stored?.release();
    else if (stored) continueRun(app, stored);
    else if (name === undefined) startFresh(app);
    else {
      this.#runs.forget(name);
      await this.showProblems();
    }
  }

  #askToDelete({ name, text }: SavedRun): void {
    const { app } = this;
    const remove = async (): Promise<void> => {
      if (await app.store.delete(name)) this.#runs.forget(name);
      else app.open(notice(app, 'Not deleted', ['That run is being played in another window.']));
      await this.showProblems();
    };
    const warning = `${text}. Its save is removed, and its recording is kept.`;
    app.open(confirmation(app, 'Delete', warning, () => void remove()));
  }

  get #prompt(): string {
    const { count, selected } = this.#runs;
    if (count === 0) return 'Press Enter to play';
    if (selected?.hasEnded) return 'Press Enter to store its score';
    if (selected?.isInUse) return 'Press Enter to play an unranked copy of it';
    return `Press Enter to continue${count > 1 ? `, Up/Down to choose from ${count}` : ''}${inHand(this.app, '; V views, X deletes', '')}`;
  }

  draw(canvas: Canvas): void {
    const { shown, selected } = this.#runs;
    const top = LOGO.length + 3;
    const bottom = canvas.height - 4 - shown.length;
    canvas.clearRows(0, canvas.height, Ink.black);
    this.#demo?.view.drawWorld(canvas, this.#demo.run.world, {
      left: 0,
      top,
      width: canvas.width,
      height: bottom - 1 - top,
    });
    for (const [index, line] of LOGO.entries())
      canvas.centred(1 + index, line, LOGO_INKS[index] as number);
    const sound = keyLine(inHand(this.app, soundKeyLine(this.app), ''));
    canvas.spans(canvas.width - widthOf(sound) + 1, 0, sound);
    const unstored = describeUnstored(this.app.store.unstored);
    const lines = unstored ? wrap(unstored, canvas.width).slice(0, 2) : [GOAL];
    for (const [index, line] of lines.entries())
      canvas.centred(top - 2 + index, line, unstored ? Ink.fire : Ink.text);

    const widest = Math.max(0, ...shown.map(({ text }) => text.length));
    for (const [index, run] of shown.entries()) {
      const line = `${run === selected ? '>' : ' '} ${run.text.padEnd(widest)}`;
      canvas.centred(bottom + 1 + index, line, run === selected ? bold(Ink.gold) : Ink.dim);
    }
    canvas.centred(bottom - 1, viceLine(this.app), Ink.dim);
    canvas.centred(bottom, kitLine(this.app), Ink.dim);
    canvas.centred(canvas.height - 3, inHand(this.app, this.#prompt), bold(Ink.white));
    const more = `${keyFor(this.app.settings.keys, 'use')} menu, C codex, S scores, O settings, ? help, Q quit`;
    for (const [index, line] of [
      inHand(this.app, WAYS_TO_PLAY, ''),
      inHand(this.app, more, PAD_MORE),
    ].entries()) {
      const keys = keyLine(line);
      canvas.spans((canvas.width - widthOf(keys) + 2) >> 1, canvas.height - 2 + index, keys);
    }
    const chosen = selected ? bottom + 1 + shown.indexOf(selected) : canvas.height - 3;
    canvas.cursor = { column: 0, row: chosen };
    if (this.#isWelcoming && this.app.top === this) drawWelcome(this.app, canvas);
  }
}
