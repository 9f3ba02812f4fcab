// Each export is a zone, and its name is the zone's id. Its rooms are in maps/rooms/.

import { CISTERN_LOOK } from './cistern-look.ts';
import { CATACOMBS_LOOK, FURNACE_LOOK, GROTTOES_LOOK } from './looks.ts';
import { RIME_LOOK } from './rime-look.ts';
import { recruit, zone } from './zone.ts';

export const catacombs = zone({
  name: 'Catacombs',
  music: 'tombs',
  description: 'Tombs full of spikes, oil and powder barrels.',
  look: CATACOMBS_LOOK,
  style: {
    grass: 8,
    webs: 160,
    plates: 25,
    props: { urn: 28, brazier: 5 },
    backWalls: 'niches',
  },
  architecture: {
    hazard: 'spikes',
    merges: { great: 55, tall: 45, wide: 45 },
    openPassages: 45,
    ledgedShafts: 0,
    erosion: { strip: 2, share: 15, depth: 1, domed: true },
    growth: 2,
    rubble: 10,
    hangings: 4,
    backWalls: 4,
  },
  floors: [
    {
      fewestEnemies: 9,
      mostEnemies: 11,
      hazards: 20,
      roster: [
        recruit('skeleton', 5),
        recruit('slime', 2),
        recruit('bat', 3, 30),
        recruit('archer', 2, 45),
      ],
      companies: [
        ['skeleton', 'slime'],
        ['skeleton', 'bat'],
        ['slime', 'bat'],
        ['skeleton', 'slime', 'bat'],
        ['skeleton', 'archer'],
        ['skeleton', 'bat', 'archer'],
      ],
    },
    {
      fewestEnemies: 11,
      mostEnemies: 14,
      hazards: 60,
      roster: [
        recruit('skeleton', 3),
        recruit('slime', 1),
        recruit('bat', 2),
        recruit('urchin', 3),
        recruit('archer', 3, 25),
        recruit('guard', 2, 40),
      ],
      groups: [
        ['skeleton', 'archer'],
        ['urchin', 'bat'],
      ],
    },
  ],
  setPiece: 'boulder',
  bosses: ['warden', 'sexton'],
  pool: 'lava',
  next: ['grottoes', 'cistern'],
});

export const grottoes = zone({
  name: 'Grottoes',
  music: 'caves',
  description: 'Overgrown caves of poison, webs and gas that burns.',
  look: GROTTOES_LOOK,
  style: { pools: 120, grass: 45, webs: 50, planks: 300, props: { urn: 24, stalactite: 20 } },
  architecture: {
    hazard: 'acid',
    merges: { great: 65, tall: 70, wide: 40 },
    openPassages: 80,
    ledgedShafts: 70,
    erosion: { strip: 1, share: 85, depth: 4, domed: true },
    growth: 28,
    rubble: 3,
    hangings: 16,
    backWalls: 8,
  },
  floors: [
    {
      fewestEnemies: 11,
      mostEnemies: 14,
      hazards: 40,
      roster: [
        recruit('toad', 4),
        recruit('puffball', 3),
        recruit('spitter', 3),
        recruit('spider', 3, 20),
        recruit('boar', 3, 40),
      ],
      groups: [
        ['toad', 'puffball'],
        ['boar', 'puffball'],
      ],
    },
    {
      fewestEnemies: 13,
      mostEnemies: 16,
      hazards: 75,
      roster: [
        recruit('toad', 2),
        recruit('puffball', 2),
        recruit('spider', 2),
        recruit('boar', 2),
        recruit('bramble', 3),
        recruit('spitter', 3, 25),
      ],
      groups: [
        ['bramble', 'boar'],
        ['spitter', 'puffball'],
        ['bramble', 'spider'],
      ],
    },
  ],
  setPiece: 'ambush',
  bosses: ['tithe', 'undertow'],
  pool: 'acid',
  next: ['furnace', 'rime'],
});

export const cistern = zone({
  name: 'Cistern',
  music: 'vaults',
  description: 'Flooded vaults, where the water carries lightning.',
  look: CISTERN_LOOK,
  style: {
    missiles: ['barrel', 'stormCrystal'],
    pools: 400,
    planks: 150,
    props: { urn: 24, stormCrystal: 5 },
  },
  architecture: {
    hazard: 'elvers',
    merges: { great: 60, tall: 45, wide: 70 },
    openPassages: 55,
    ledgedShafts: 0,
    erosion: { strip: 4, share: 20, depth: 1, domed: true },
    growth: 6,
    rubble: 0,
    hangings: 10,
    backWalls: 4,
  },
  floors: [
    {
      fewestEnemies: 11,
      mostEnemies: 14,
      hazards: 40,
      roster: [
        recruit('drowned', 4),
        recruit('eel', 4),
        recruit('crab', 3, 20),
        recruit('jelly', 3, 40),
      ],
      groups: [
        ['drowned', 'eel'],
        ['crab', 'eel'],
      ],
    },
    {
      fewestEnemies: 13,
      mostEnemies: 16,
      hazards: 75,
      roster: [
        recruit('drowned', 3),
        recruit('eel', 3),
        recruit('crab', 2),
        recruit('jelly', 3),
        recruit('angler', 3, 25),
      ],
      groups: [
        ['drowned', 'jelly'],
        ['angler', 'eel'],
        ['angler', 'crab', 'drowned'],
      ],
    },
  ],
  setPiece: 'flood',
  bosses: ['undertow', 'tithe'],
  pool: 'elvers',
  next: ['furnace', 'rime'],
});

export const furnace = zone({
  name: 'Furnace',
  music: 'forge',
  description: 'Lava, flame and machines.',
  look: FURNACE_LOOK,
  style: {
    missiles: ['barrel', 'barrel', 'brazier'],
    webs: 0,
    planks: 200,
    plates: 40,
    props: { urn: 20, brazier: 14, barrel: 14 },
    backWalls: 'pipes',
  },
  architecture: {
    hazard: 'lava',
    merges: { great: 65, tall: 55, wide: 55 },
    openPassages: 65,
    ledgedShafts: 15,
    erosion: { strip: 3, share: 30, depth: 4, domed: false },
    growth: 0,
    rubble: 7,
    hangings: 7,
    backWalls: 5,
  },
  floors: [
    {
      fewestEnemies: 13,
      mostEnemies: 16,
      hazards: 55,
      roster: [
        recruit('bomber', 4),
        recruit('salamander', 3),
        recruit('turret', 3, 20),
        recruit('wraith', 3, 45),
      ],
      groups: [
        ['salamander', 'turret'],
        ['salamander', 'bomber'],
      ],
    },
    {
      fewestEnemies: 14,
      mostEnemies: 18,
      hazards: 90,
      roster: [
        recruit('bomber', 3),
        recruit('salamander', 2),
        recruit('turret', 2),
        recruit('wraith', 2),
        recruit('healer', 2),
        recruit('sawyer', 3, 25),
      ],
      groups: [
        ['sawyer', 'healer'],
        ['salamander', 'healer'],
        ['sawyer', 'wraith'],
      ],
    },
  ],
  setPiece: 'presses',
  bosses: ['vitium', 'vitium'],
  pool: 'lava',
  next: [],
});

export const rime = zone({
  name: 'Rime',
  music: 'glacier',
  description: 'Ice that slides, frost that holds you, and icicles that fall.',
  look: RIME_LOOK,
  style: {
    missiles: ['barrel', 'barrel', 'frostCrystal'],
    pools: 60,
    webs: 0,
    props: { urn: 24, stalactite: 30, frostCrystal: 8 },
  },
  architecture: {
    hazard: 'spikes',
    merges: { great: 70, tall: 70, wide: 50 },
    openPassages: 85,
    ledgedShafts: 50,
    erosion: { strip: 1, share: 50, depth: 3, domed: true },
    growth: 0,
    rubble: 14,
    hangings: 0,
    backWalls: 14,
  },
  floors: [
    {
      fewestEnemies: 13,
      mostEnemies: 16,
      hazards: 55,
      roster: [
        recruit('wolf', 5),
        recruit('wisp', 3),
        recruit('mirrorKnight', 3, 20),
        recruit('yeti', 2, 45),
      ],
      groups: [
        ['wolf', 'wolf'],
        ['wisp', 'yeti'],
      ],
    },
    {
      fewestEnemies: 14,
      mostEnemies: 18,
      hazards: 90,
      roster: [
        recruit('wolf', 4),
        recruit('wisp', 2),
        recruit('mirrorKnight', 2),
        recruit('yeti', 2),
        recruit('owl', 3),
        recruit('summoner', 2, 25),
      ],
      groups: [
        ['wisp', 'yeti'],
        ['owl', 'wolf', 'wolf'],
        ['mirrorKnight', 'summoner'],
      ],
    },
  ],
  setPiece: 'avalanche',
  bosses: ['vitium', 'vitium'],
  pool: 'meltwater',
  next: [],
});
