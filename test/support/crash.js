// Loaded before the game, this plants a bug: the rules throw when a skeleton is spawned,
// after its id has been taken, so the world is left half changed.
const { push } = Array.prototype;
Array.prototype.push = function plantedBug(...items) {
  if (items[0]?.type === 'skeleton' && 'hp' in items[0]) throw new Error('planted bug');
  return push.apply(this, items);
};
