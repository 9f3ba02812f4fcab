export type { Viewport as Window } from './viewport.ts';
