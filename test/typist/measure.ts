// Prints the typist's times: node --import tsx test/typist/measure.ts [RUNS]
import { timeCourse } from './timing.ts';

const runs = Number(process.argv[2] ?? 20);

const released = await timeCourse({ keyUp: true }, runs);
const print = (name, { seconds, faults }) =>
  console.log(
    `${name.padEnd(20)}${seconds.toFixed(1)} s  ${(seconds / released.seconds).toFixed(2)}x  ${faults.length} of ${runs} failed  ${[...new Set(faults)].join(', ')}`,
  );
print('key release', released);
for (const mouse of [false, true])
  for (const delay of [250, 500, 660])
    print(
      `${mouse ? 'mouse' : 'keys alone'}, ${delay} ms`,
      await timeCourse({ mouse, delay }, runs),
    );
