/** Drawn as a line of glyphs that points the way. */
export type LineLook = 'sword' | 'knife' | 'arrow' | 'dagger' | 'claw' | 'spear';
/** Drawn on every cell that it covers. */
export type AreaLook = 'orb' | 'beam' | 'flame' | 'wave' | 'blast';
