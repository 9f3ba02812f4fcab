/** In percent: the health under which a hit brings it on, and what it multiplies by. */
export const LAST_STAND = { below: 20, boost: 150 } as const;
