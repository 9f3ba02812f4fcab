// Ends the program with one sentence on a Node that is too old. Any Node must be able to read this file.
const range = require('../package.json').engines.node;

const [major, minor] = process.versions.node.split('.').map(Number);
const isSupported = range.split(' || ').some((part) => {
  const [least, leastMinor] = part.match(/\d+/g).map(Number);
  return major === least ? minor >= leastMinor : major > least && part.startsWith('>=');
});
if (!isSupported) {
  const needed = range.replace(/\^(\d+\.\d+)\.0 \|\| >=(\d+\.\d+)\.0/, '$1, or $2 or later');
  console.error(`vitium: it needs Node ${needed}, and this is Node ${process.versions.node}.`);
  process.exit(2);
}
