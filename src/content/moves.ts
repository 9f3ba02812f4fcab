// Moves beyond running, jumping and climbing. Each export is one, and its name is its id.

export {};
