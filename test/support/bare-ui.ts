// The whole ui on a store that is kept in memory. It is bundled to run where there is no Node.
import { Progress } from '../../src/profile/progress.ts';
import { ranked } from '../../src/profile/score.ts';
import { defaultSettings } from '../../src/profile/settings.ts';
import { parseScript } from '../../src/replay/parse.ts';
import { createApp } from '../../src/ui/app/routes.ts';
import { Canvas } from '../../src/ui/canvas.ts';
import { Decoder } from '../../src/ui/input/decoder.ts';
import { TodaysReplayer } from '../../src/ui/playback/todays-replayer.ts';
import { showTitle } from '../../src/ui/screens/title/title.ts';

function storeInMemory() {
  const runs = new Map();
  const scores = [];
  return {
    settings: defaultSettings(),
    progress: new Progress(),
    repeatTiming: null,
    problems: [],
    unstored: [],
    keepSettings() {},
    keepProgress() {},
    keepRepeatTiming() {},
    log() {},
    withoutFolders: (text) => text,
    begin(run, info) {
      const finish = async (score) => {
        scores.push({ ...score, rank: null, recording: 'memory', recordings: [info.id] });
      };
      runs.set(info.id, { run, info, recordingPath: 'memory', finish, save() {}, release() {} });
      return runs.get(info.id);
    },
    savedNames: async () =>
      [...runs.keys()].filter((id) => runs.get(id).run.world.outcome === 'playing'),
    peek: async (id) => ({ world: runs.get(id).run.world, unranked: null, isInUse: false }),
    resume: async (id) => runs.get(id),
    scores: async () => ranked(scores),
    async openRecording(id) {
      const { run, info } = runs.get(id);
      const start = { ...info.origin, level: null };
      return { replayer: new TodaysReplayer(start, parseScript(id, run.recording)), caveats: [] };
    },
  };
}

export async function openUi(width, height) {
  let now = 0;
  const host = { wake() {}, quit() {}, now: () => now, after: () => () => {} };
  const app = createApp(storeInMemory(), {}, host);
  const [canvas, decoder] = [new Canvas(width, height), new Decoder()];
  await showTitle(app);
  return {
    press(keys) {
      now += 2000;
      for (const report of [...decoder.feed(keys), ...decoder.flush()]) app.receive(report, now);
    },
    tick() {
      now += 1000 / 60;
      if (app.isLive) app.timed.tick(now);
      app.draw(canvas);
    },
    look: () => ({
      text: canvas.toText(),
      colours: `${canvas.foregrounds} ${canvas.backgrounds}`,
      recording: app.base.run?.recording,
    }),
  };
}
