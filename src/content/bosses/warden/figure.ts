import type { Sheet, Sprite, Zoomed } from '../../../engine/looks.ts';

const warden: Sprite = {
  title: 'Keeper of the Gate',
  colour: 0xc4ccdc,
  accents: { ox: 0xff7a5c, 'QE-|': 0xffcf4a, '[]': 0x70c8ff },
  armour: '[]',
  light: { colour: 0xffd9a0, radius: 7, intensity: 1.6 },
  small: String.raw`
│ E(o)] │ E(o)] │E-Q(o)]│ (o)-QE│ \(x)] │
│ Q/W\] │ Q<W|] │   /W\]│_/W>]  │ Q/W\] │`,
  large: String.raw`
│  E  ,n,     │  E  ,n,     │E--Q\,n,     │      ,n,    │ E  ,n,      │
│  | (=o)[]   │  | (=o)[]   │    \(=o)[]  │     (=o)    │  \(=x) []   │
│  Q-/WW\[]   │  Q-/WW\[]   │     /WW\[]  │   [/WW\-Q--E│   Q/WW\[]   │
│   _/  \[]   │    |\ /[]   │   _/  \_[]  │  _[/  >_    │   _\  \[]   │`,
};

export const SHIELDLESS: Zoomed<Sheet> = {
  small: String.raw`
│  (O) E│  (O) E│E-Q(O) │ (O)-QE│ \(x)  │
│  /W\Q │  <W|Q │   /W\ │_/W>   │ Q/W\  │`,
  large: String.raw`
│     ,n,   E │     ,n,   E │E--Q\,n,     │      ,n,    │ E  ,n,      │
│    (=O)  /  │    (=O)  /  │    \(=O)    │     (=O)    │  \(=x)      │
│    /WW\=Q   │    /WW\=Q   │     /WW\    │    /WW\=Q--E│   Q/WW\     │
│   _/  \_    │    |\ /     │   _/  \_    │  __/  >_    │   _\  \_    │`,
};

export const KNEELING: Zoomed<Sheet> = {
  small: String.raw`
│   (x) │
│_,/W\-Q│`,
  large: String.raw`
│       ,n,   │
│    __(=x) Q │
│ __/WW/ \_ | │`,
};

export const WARDEN_FIGURE: Sprite = {
  ...warden,
  phases: [
    { ...warden, colour: 0xe8c888, swaps: 'oO' },
    { ...warden, colour: 0xff9060, light: { colour: 0xff6a30, radius: 10, intensity: 2.6 } },
  ],
};
