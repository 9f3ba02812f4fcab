// The codex's story, which grows by a passage as each thing is met.

import type { CODEX } from '../../content/codex.ts';
import { codexKey } from '../../content/codex.ts';
import { reflectionIn } from '../../content/secret/reflection.ts';
import { hasEffect } from '../../engine/actors/actor.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import type { World } from '../../engine/world.ts';
import { isBeneath } from '../../run/route.ts';

/** Its key is what the player's progress must have met. */
type Passage = (typeof CODEX)[number];

const passage = (key: string, name: string, description: string): Passage => ({
  kind: 'story',
  id: key,
  key,
  name,
  description,
});
const boss = (id: string): string => codexKey('actor', id);

const PASSAGES: readonly Passage[] = [
  passage(
    codexKey('actor', 'urn'),
    'The urns',
    'Those who went down were sent back up in urns, until no one was left to carry them.',
  ),
  passage(
    boss('warden'),
    'The gate',
    'The city found a flaw under itself, and set a man to keep it in. He keeps everyone in.',
  ),
  passage(
    boss('sexton'),
    'The graves',
    'They tried to fill the flaw with their dead. The Sexton has not been told to stop.',
  ),
  passage(
    boss('tithe'),
    'The payment',
    'They tried to buy it off. It took the gold, and then the collector.',
  ),
  passage(
    boss('undertow'),
    'The flood',
    'They turned a river into it. The river came back with a spine.',
  ),
  passage(
    boss('vitium'),
    'The throne',
    'At last they gave the flaw a face and a name, so that it would be someone else.',
  ),
  passage(
    'story:key',
    'The key',
    'The altars were built for giving. It is a long time since anyone did.',
  ),
  passage(
    'story:door',
    'The door',
    'Every black door is the same door, and all that it has ever hidden is a mirror.',
  ),
  passage(
    'story:reflection',
    'The flaw',
    'It was never under the city. Each of them carried it down.',
  ),
  passage('story:mended', 'The mending', 'One of them looked, and did not look away.'),
];

/** Only what has been found is listed, so the list does not tell how much is left. */
export const storySoFar = (met: ReadonlySet<string>): Passage[] =>
  PASSAGES.filter(({ key }) => met.has(key));

export function storyKeysOf(world: World, hero: Hero): string[] {
  const found = {
    key: hasEffect(hero, 'coldKey'),
    door: hasEffect(hero, 'expected'),
    reflection: reflectionIn(world) !== undefined,
    mended: isBeneath(world) && world.outcome === 'won',
  };
  return Object.entries(found).flatMap(([name, isFound]) => (isFound ? `story:${name}` : []));
}
