// A newcomer who knows nothing but the words on the screen, and taps keys until they change.

/** By the words of a task, the actions to try in turn. One that is alone is tried once. */
const TRIES = [
  ['You are the @', 'right right'],
  ['Jump as you run', 'right right right jump'],
  ['to climb it', 'right up up up up'],
  ['drop through it', 'right right down down'],
  ['cut it down', 'right right light'],
  ['dash through', 'right right right dash'],
  ['strike back', 'light light'],
  ['cracked wall', 'right right right heavy'],
  [/you hold the bow.* Sword/, 'next'],
  [/you hold the bow.* Knife/, 'next'],
  ['under the dummy', 'right right right up light'],
  ['for those wounds', 'item'],
  [/Choose Vanish.* Vanish {2}/s, 'item'],
  ['Choose Vanish', 'nextItem'],
  // Another key between two jumps keeps the second from seeming a repeat.
  ['kick your way up', `right right right${' jump up'.repeat(6)}`],
  ['to slide down it', 'right right right right jump right right'],
  ['twice as far', 'right right right right right right dash jump'],
  ['Cross the spikes', 'right right right right right right dash jump'],
  ['to bounce off them', 'right right jump down light'],
  ['That is a pogo', 'right right jump down light'],
  ['Under the ring', 'right up light'],
  ['lift it with', 'right use'],
  ['throw the urn', 'light'],
  ['Use the exit', 'right use'],
].map(([words, actions]) => ({ words, actions: actions.split(' ') }));
const NONE = [];

/** The next actions for a screen. They are the same list until the screen asks for something else. */
export function triesFor(screen) {
  const text = screen.replace(/ *\n */g, ' ');
  return TRIES.find(({ words }) => text.match(words))?.actions ?? NONE;
}
