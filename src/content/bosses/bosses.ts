// Each export is a boss, or a part or a prop of one, and its name is its id.

export * from './sexton/props.ts';
export * from './sexton/sexton.ts';
export * from './tithe/money.ts';
export { tithe } from './tithe/tithe.ts';
export * from './undertow/parts.ts';
export * from './undertow/undertow.ts';
export * from './vitium/vitium.ts';
export * from './warden/warden.ts';
