import { tiles } from '../../../core/units.ts';
import type { Arena } from '../boss.ts';

/** The floor falls away as the fight begins, and is put back as it ends. */
export const TREASURY: Arena = {
  name: 'Treasury',
  depth: 6,
  map: `
##################################
####                          ####
###                            ###
##                              ##
##                              ##
##                              ##
##*              T             *##
##                              ##
##                              ##
##                              ##
##*                            *##
##                              ##
##                              ##
##>       @                    >##
##==============================##
##                              ##
##                              ##
##                              ##
##                              ##
##888888888888888888888888888888##
##################################`,
};

/** Places in that map. */
export const FLOOR = { row: 6, from: 2, to: 31 };
export const LEVEL = tiles(FLOOR.row + 1);
export const ACID = tiles(2);
export const HOOK = { x: tiles(17), y: tiles(16) };
