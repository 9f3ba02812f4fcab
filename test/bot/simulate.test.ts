import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { runTrial } from '../../src/bot/trial.ts';
import { formatReport, reportOf } from '../../src/simulator/report.ts';
import { vitium } from '../support/cli.ts';

test('one job or two, it reports the runs of seeds S, S+1 and so on, and nothing else', async () => {
  const trial = { seed: 'run-9', skill: 'novice', style: 'tank' };
  const results = ['run-9', 'run-10', 'run-11'].map((seed) => runTrial({ ...trial, seed }));
  const expected = reportOf(trial, results);
  assert.is(expected.won + expected.died, 3);
  for (const jobs of ['1', '2']) {
    const flags = `--runs 3 --seed run-9 --skill novice --style tank --json --jobs ${jobs}`.split(
      ' ',
    );
    const { status, out, err } = await vitium(['simulate', ...flags]);
    assert.equal([status, out, err], [0, `${JSON.stringify(expected)}\n`, '']);
  }
});

const build = (charm, lateDamage = {}) => ({
  taken: { charm, weapon: ['whip'], affix: [], kit: ['wanderer'] },
  choices: { offers: charm.length, finds: 5, purchases: 2, exits: 1 },
  lateDamage,
});
const BUILDS = {
  1: build(['fang', 'ember', 'heart'], { weapons: 500, charms: 100, statuses: 150 }),
  3: build(['fang'], { weapons: 200, terrain: 50 }),
  6: build(['fang', 'spark']),
};

const START = { zone: 'catacombs', shape: 'descent' };
const wet = [
  START,
  { zone: 'cistern', shape: 'ring', omen: 'dark' },
  { zone: 'cistern', boss: 'undertow' },
];
const ROUTES = {
  1: [...wet, { zone: 'rime', shape: 'ring' }],
  3: [...wet, { zone: 'rime', shape: 'shaft' }],
  4: [START, { zone: 'grottoes' }, { zone: 'furnace' }],
  5: wet,
};

const ended = (seed, outcome, depth, cause, ticks, finalTurns = 0) => ({
  seed,
  outcome,
  depth,
  cause,
  ticks,
  finalTurns,
  route: ROUTES[seed] ?? [START],
  build: BUILDS[seed] ?? build([]),
});

const REPORT = reportOf({ seed: '1', skill: 'expert' }, [
  ended('1', 'won', 9, null, 36_000, 24),
  ended('2', 'died', 2, 'urchin', 6000),
  ended('3', 'died', 9, 'vitium', 30_000, 3),
  ended('4', 'died', 9, 'vitium', 33_300, 9),
  ended('5', 'stuck', 4, null, 48_000),
]);

test('the report counts outcomes and deaths, and takes the medians of wins from wins alone', () => {
  assert.equal(REPORT, {
    ...REPORT,
    seed: '1',
    skill: 'expert',
    style: 'balanced',
    kit: 'wanderer',
    weapon: null,
    runs: 5,
    won: 1,
    died: 3,
    stuck: 1,
    ticks: 153_300,
    deathsByDepth: { 2: 1, 9: 2 },
    deathsByCause: { vitium: 2, urchin: 1 },
    medianRunTicks: 33_300,
    medianWinTicks: 36_000,
    medianVitiumTurns: 24,
    stuckSeeds: ['5'],
  });
});

test('a run counts once for each zone, boss, shape and omen, and for a route only if it got to the end of one', () => {
  const of = (won, taken) => ({ taken, won });
  assert.equal(REPORT.routes, { 'cistern>rime': of(1, 2), 'grottoes>furnace': of(0, 1) });
  assert.equal([REPORT.zones.catacombs, REPORT.zones.cistern], [of(1, 5), of(1, 3)]);
  assert.equal(REPORT.shapes, { ring: of(1, 3), shaft: of(0, 1) });
  assert.equal([REPORT.bosses, REPORT.omens], [{ undertow: of(1, 3) }, { dark: of(1, 3) }]);
});

test('the table has bars in proportion, the commonest cause first, and names stuck seeds', () => {
  const table = formatReport(REPORT);
  assert.match(table, /^ {2}died +3 +60% +#{24}$/m);
  assert.match(table, /vitium +2 +67% +#+\n +urchin +1 +33%/);
  assert.match(table, /any run +9 min 15 s/);
  assert.match(table, 'Stuck on seeds: 5');
  assert.ok(table.split('\n').every((line) => line.length <= 80));
});

test('the report says what was taken and won, how alike wins are, and what dealt the late damage', () => {
  const runs = [
    ended('1', 'won', 9, null, 1),
    ended('3', 'died', 9, 'vitium', 1),
    ended('6', 'won', 9, null, 1),
  ];
  const report = reportOf({ seed: '1', skill: 'expert' }, runs);
  const { charms, weapons, sharedCharms, choicesInAWin, lateDamage } = report;
  assert.equal(
    [charms.fang, charms.janus, weapons.whip],
    [
      { taken: 3, won: 2 },
      { taken: 0, won: 0 },
      { taken: 3, won: 2 },
    ],
  );
  assert.equal([sharedCharms, choicesInAWin.all], [0.25, 10.5]);
  assert.equal(lateDamage, { weapons: 0.7, charms: 0.1, statuses: 0.15, terrain: 0.05, others: 0 });
  assert.match(formatReport(report), /fang +3 +67%/);
});

test.run();
