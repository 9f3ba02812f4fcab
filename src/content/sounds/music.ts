// The beds of the zones, and the music of the bosses. `MusicPart` explains the notation.
import type { Music, MusicPart, MusicPhase, Sound } from '../../engine/sounds.ts';
import * as the from './instruments.ts';

const MINOR = [0, 2, 3, 5, 7, 8, 10];
const HARMONIC_MINOR = [0, 2, 3, 5, 7, 8, 11];
const HUNGARIAN_MINOR = [0, 2, 3, 6, 7, 8, 11];
const DORIAN = [0, 2, 3, 5, 7, 9, 10];
const PHRYGIAN = [0, 1, 3, 5, 7, 8, 10];
const LOCRIAN = [0, 1, 3, 5, 6, 8, 10];
const LYDIAN = [0, 2, 4, 6, 7, 9, 11];
const MIXOLYDIAN = [0, 2, 4, 5, 7, 9, 10];

const Key = { Eflat: -6, E: -5, F: -4, G: -2, A: 0, Bflat: 1, B: 2, C: 3, D: 5 };

const phase = (key: number, scale: readonly number[], step: number): MusicPhase => ({
  key,
  scale,
  step,
});
const part = (
  instrument: Sound,
  beat: number,
  notes: string,
  details?: Partial<MusicPart>,
): MusicPart => ({ instrument, beat, notes, ...details });

const [LEFT, RIGHT] = [{ pan: -0.5 }, { pan: 0.5 }];

/** The flaw: up a fifth and a step, and down onto the note beside the one where it began. */
const FLAW = '7-b- c-8- 7-a9 8--- 7-b- c-d- c-a7 8-6-';
const UNDER_FLAW = '0101/2333/4556';

// The parts of a bed differ in length, so they meet in a new way each time round.
const BEDS = {
  title: {
    phases: [phase(Key.C, PHRYGIAN, 420)],
    parts: [part(the.drone, 8, '0136'), part(the.haze, 8, UNDER_FLAW), part(the.chime, 2, FLAW)],
  },
  market: {
    phases: [phase(Key.G, MIXOLYDIAN, 330)],
    parts: [
      part(the.drone, 6, '0630'),
      part(the.harp, 1, '047974 168a86 357a75 047974', LEFT),
      part(the.chime, 1, '9..b.9 8..6.. 7.8a.c b..... 9..b.e d..a.8 a.97.5 7.....', RIGHT),
    ],
  },
  tombs: {
    phases: [phase(Key.D, MINOR, 520)],
    parts: [
      part(the.drone, 16, '0-'),
      part(the.haze, 16, '2234/4556'),
      part(the.knell, 7, '0..4.', LEFT),
      part(the.chime, 1, '....4.2.1...0.......... ....2.3.4.....1........', RIGHT),
      part(the.draught, 11, 'x.o'),
    ],
  },
  caves: {
    phases: [phase(Key.E, DORIAN, 300)],
    parts: [
      part(the.drone, 28, '73'),
      part(the.haze, 14, '4455/9879'),
      part(the.marimba, 1, '7..b.9. ..a.7.. 7..b.d. b...... .......', LEFT),
      part(the.marimba, 3, '...e..g.d....', RIGHT),
      part(the.insects, 11, 'x.o', RIGHT),
    ],
  },
  vaults: {
    phases: [phase(Key.F, LYDIAN, 380)],
    parts: [
      part(the.drone, 24, '7'),
      part(the.haze, 12, '4565/9898/bada'),
      part(the.harp, 1, '79bd....... ........... a8b7....... ........... ...........'),
      part(the.drip, 1, '7......4.....', LEFT),
      part(the.drip, 1, '...9......b......', RIGHT),
    ],
  },
  forge: {
    phases: [phase(Key.C, PHRYGIAN, 310)],
    parts: [
      part(the.drone, 16, '0-10'),
      part(the.haze, 16, '0-1-/4-53'),
      part(the.pulse, 1, 'xo......'),
      part(the.anvil, 1, '....x.o.... ....x...... ...........', RIGHT),
      part(the.embers, 7, 'xo', LEFT),
      part(the.knell, 5, '....0....1...'),
    ],
  },
  glacier: {
    phases: [phase(Key.B, MINOR, 460)],
    parts: [
      part(the.haze, 12, '4-53/8779/b-ca'),
      part(
        the.chime,
        1,
        'b..8.9....... 7..c.b....... ............. e.c.b..8..... .............',
        LEFT,
      ),
      part(the.gale, 7, '0.2.1', RIGHT),
      part(the.draught, 11, 'xo', LEFT),
    ],
  },
} satisfies Record<string, Music>;

// Each phase is quicker than the last, and brings in more players.
const FIGHTS = {
  /** A march, with a horn call. */
  duel: {
    phases: [
      phase(Key.D, HARMONIC_MINOR, 122),
      phase(Key.D, HARMONIC_MINOR, 112),
      phase(Key.D + 1, HARMONIC_MINOR, 100),
    ],
    parts: [
      part(the.bass, 2, '0.070.04 5.525.52 3.373.35 4.484.46'),
      part(the.drum, 2, 'x..xx...'),
      part(the.snare, 1, '....x..o....x.oo', RIGHT),
      part(the.brass, 2, '0--4---- ........ 3--7---- 6-4-....', { until: 1 }),
      part(
        the.brass,
        2,
        '0--0234- 5--4202- 3--457-5 4---1--- 0--0247- 9--875-- 7-5-3-5- 4--68-6-',
        { from: 2 },
      ),
      part(the.strings, 16, '2234/4556', { ...LEFT, from: 2 }),
      part(
        the.harpsichord,
        1,
        '7b9b7b9b7b9b7b9b 7c9c7c9c7c9c7c9c 7cac7cac7cac7cac 6b8b6b8b6b8b6b8b',
        { ...RIGHT, from: 3 },
      ),
    ],
  },
  /** A waltz for bones, which sinks a tone with each storey. */
  dig: {
    phases: [
      phase(Key.A, HARMONIC_MINOR, 165),
      phase(Key.G, HARMONIC_MINOR, 150),
      phase(Key.F, HARMONIC_MINOR, 132),
    ],
    parts: [
      part(the.bass, 6, '7473 5346'),
      part(the.marimba, 2, '.22.22.33.22 .22.33.11.11/.44.44.55.44 .55.55.66.44', LEFT),
      part(the.bones, 1, '0.2.4. 4.542. 3.5.3. 2.320. 5.7.9. a.9875 6.4.8. 6421..', RIGHT),
      part(the.knell, 24, '04'),
      part(the.spade, 2, 'x..o..'),
      part(the.oboe, 2, '7-- 9-7 a-7 b-- c-9 a-c b-8 6--', { from: 2 }),
      part(the.drum, 2, 'x..', { from: 2 }),
      part(the.tom, 1, '..o.oo ..o.xo', { from: 3 }),
    ],
  },
  /** Seven to the bar, so that it never balances. */
  scales: {
    phases: [
      phase(Key.A, HUNGARIAN_MINOR, 175),
      phase(Key.A, HUNGARIAN_MINOR, 158),
      phase(Key.B, HUNGARIAN_MINOR, 140),
    ],
    parts: [
      part(the.harpsichord, 1, '0474247 0474234 5797579 4686421', LEFT),
      part(the.bass, 1, '7.4.7.. 7.4.7.6 5.2.5.. 4.1.4.6'),
      part(the.coins, 1, 'x.o.x.o', RIGHT),
      part(the.oboe, 1, 'b-ab9-7 8-97--- c-bc9-7 8-6-4-- b-ab9-7 e-db--- c-b9c-9 b---...', {
        ...RIGHT,
        from: 2,
      }),
      part(the.drum, 1, 'x...x..', { from: 2 }),
      part(the.strings, 7, '2-21/4-56', { from: 3 }),
      part(the.snare, 1, '..x..ox', { from: 3 }),
    ],
  },
  /** Everything climbs: the harp, the chords and, with the water, the key. */
  chase: {
    phases: [phase(Key.E, MINOR, 135), phase(Key.G, MINOR, 124), phase(Key.Bflat, MINOR, 112)],
    parts: [
      part(the.harp, 1, '02424747979b 24646969b9bd 25757979c9ce 36868a8adadf', LEFT),
      part(the.bass, 3, '7747 2262 5525 6636'),
      part(the.tom, 1, 'x..o.ox..o..', RIGHT),
      part(the.draught, 24, 'x'),
      part(the.flute, 3, '4--7 6--9 9-7c a--- b--9 9-6b c-b9 8-a8', { ...RIGHT, from: 2 }),
      part(the.drum, 3, 'x.xo', { from: 2 }),
      part(the.strings, 12, '4456/7998', { from: 3 }),
      part(the.tick, 1, 'xoo', { from: 3 }),
    ],
  },
  /** An organ over a clock. In the last phase the scale loses its fifth. */
  mind: {
    phases: [phase(Key.C, PHRYGIAN, 150), phase(Key.C, PHRYGIAN, 132), phase(Key.C, LOCRIAN, 114)],
    parts: [
      part(the.pedal, 16, '0136'),
      part(the.organ, 16, UNDER_FLAW, LEFT),
      part(the.clock, 4, '40', RIGHT),
      part(the.chime, 4, FLAW, { until: 1 }),
      part(the.brass, 4, FLAW, { from: 2 }),
      part(the.drum, 2, 'x..x..x.', { from: 2 }),
      part(
        the.harpsichord,
        1,
        '7424742474247424 8535853585358535 7535753575357535 8636863686368636',
        { ...RIGHT, from: 2 },
      ),
      part(the.snare, 2, '....x..o', { from: 3 }),
      part(the.knell, 32, '01', { from: 3 }),
    ],
  },
  /** The flaw on one side, and upside down on the other, in the one mode that is its own mirror. */
  mirror: {
    phases: [
      phase(Key.Eflat, DORIAN, 140),
      phase(Key.Eflat, DORIAN, 124),
      phase(Key.Eflat, DORIAN, 108),
    ],
    parts: [
      part(the.flute, 2, '7-b-c-8- ........ 9-b-a98- ........', LEFT),
      part(the.flute, 2, '........ 7-3-2-6- ........ 5-3-456-', RIGHT),
      part(the.bass, 2, '7..7..7. 3..3..3. 2..2..2. 6..6..6.'),
      part(the.pulse, 2, 'xo..'),
      part(the.harp, 1, '79beeb9779beeb97 357aa753357aa753 2469964224699642 68adda8668adda86', {
        from: 2,
      }),
      part(the.strings, 16, '4566/9798', { from: 3 }),
      part(the.snare, 2, '..x..x.o', { from: 3 }),
    ],
  },
} satisfies Record<string, Music>;

export const MUSIC = { ...BEDS, ...FIGHTS };
