import type { Sprite } from '../../../engine/looks.ts';

const warden: Sprite = {
  title: 'Keeper of the Gate',
  colour: 0xb4bccc,
  accents: { ox: 0xff5a3c, QIEBH: 0xffcf4a },
  armour: '#',
  light: { colour: 0xffd9a0, radius: 8, intensity: 1.6 },
  small: String.raw`
│   n_n_n   │   n_n_n  Q│Q=B=====B=E│           │   n_n_n   │
│  _|o o|_ Q│  _|o o|_ I│  |n_n_n|  │    n_n_n  │  _|x x|_ Q│
│ /#\|||/#\I│ /#\|||/#\I│  \|o o|/  │  __|o o|_Q│ /#\|||/#\I│
│ U |#H#|  I│ U |#H#|  E│   |#H#|   │ U/#\|||/#I│ U |#H#|  I│
│  _/# #\_ E│  _|# #\_  │  _/# #\_  │ _/#   #\_E│  _/# #\_ E│`,
  large: String.raw`
│                         │                         │ .-.                     │
│        n_n_n_n_n        │                         │( Q )=B===========B==EE  │
│        |_______|    .-. │        n_n_n_n_n    .-. │ '-' |#|n_n_n_n_n|#|     │
│     ___| o ' o |___( Q )│     ___|_______|___( Q )│     |#||_______||#|     │
│    /###\_|||||_/###\'I' │    /###| o ' o |###\'I' │     \##| o ' o |##/     │
│   |##/\#########/\##\I  │   |##/\\_|||||_//\##\I  │      \#\_|||||_/#/      │
│   |#|  |###H###|  \##B  │   |#|  |#######|  \##B  │        |###H###|        │
│   (_)  |=======|     I  │   (_)  |===H===|     I  │        |=======|        │
│        /##/ \##\     IE │        |##| \##\     IE │       /##/   \##\       │
│      _/##/   \##\_   IE │       _|##|  |##|_   IE │     _/##/     \##\_     │

│                         │        n_n_n_n_n        │
│          n_n_n_n_n      │        |_______|    .-. │
│          |_______|  .-. │     ___| x ' x |___( Q )│
│      ____| o ' o |_( Q )│    /###\_|||||_/###\'I' │
│     /####\_|||||_/##'I' │   |##/\#########/\##\I  │
│    /#/ /#########\\##B  │   |#|  |###H###|  \##B  │
│   (_) |====H====|    I  │   (_)  |=======|     I  │
│      /##/    \##\    IE │        /##/ \##\     IE │
│   __/##/     |##|_ \ IE/│      _/##/   \##\_   IE │`,
};

export const WARDEN_FIGURE: Sprite = {
  ...warden,
  phases: [
    { ...warden, colour: 0xe8c888, swaps: 'oO' },
    {
      ...warden,
      colour: 0xff9060,
      swaps: 'oO#%n,',
      light: { colour: 0xff6a30, radius: 10, intensity: 2.6 },
    },
  ],
};
