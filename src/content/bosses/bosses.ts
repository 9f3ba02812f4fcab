// Each export is a boss or a part of one, and its name is its id.

export * from './sexton/sexton.ts';
export * from './tithe/tithe.ts';
export * from './undertow/undertow.ts';
export * from './vitium/vitium.ts';
export * from './warden/warden.ts';
