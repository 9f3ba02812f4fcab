import type { Sprite } from '../../../engine/looks.ts';

const crowned: Sprite = {
  title: 'The Flaw Under the World',
  colour: 0xb684ff,
  accents: { 'oOx*': 0xffe45a, 'vV^': 0xff7ab0, ':': 0x9a4cc0 },
  armour: '#',
  light: { colour: 0xb060ff, radius: 9, intensity: 2.2 },
  small: String.raw`
│\ \/^\/ /│\ \/^\/ /│\*\/^\/*/│\ \/^\/ /│\ \/^\/ /│
│#(o):(o)#│#(o):(o)#│#(O):(O)#│#\O/:\O/#│#(x):(x)#│
│\##:####/│\##:####/│\#vvvvv#/│\#v   v#/│\##:####/│
│ \#vvv#/ │ \#^^^#/ │ \#^^^#/ │ \#^^^#/ │ \#---#/ │`,
  large: String.raw`
│\    \  /^\  /    /│\    \  /^\  /    /│*    *  /^\  *    *│
│ \\  |\/   \/|  // │ \\  |\/ * \/|  // │ \\  |\/***\/|  // │
│  \\_|___:___|_//  │  \\_|___:___|_//  │  \\_|___:___|_//  │
│ |##.--.#:#.--.##| │ |##.--.#:#.--.##| │ |##\--.#:#.--/##| │
│ |##( o)#::( o)##| │ |##( o)#::( o)##| │ |##(OO)#::(OO)##| │
│  \######:######/  │  \######:######/  │  \##vVvVvVvVv##/  │
│   \##vVvVvVv##/   │   \##vvvvvvv##/   │   \#         #/   │
│     \__^^^__/     │     \_^^^^^_/     │    \_^^^^^^^_/    │

│\    \  /^\  /    /│\    \  /^\  /    /│
│ \\  |\/***\/|  // │ \\  |\/   \/|  // │
│  \\_|___:___|_//  │  \\_|___:___|_//  │
│ |##\\\\#:#////##| │ |##.--.#:#.--.##| │
│ |##(**)#::(**)##| │ |##(xx)#::(xx)##| │
│  \#Vv       vV#/  │  \######:######/  │
│   \#         #/   │   \##-------##/   │
│    \_^^^^^^^_/    │     \_______/     │`,
};

const cracked: Sprite = {
  ...crowned,
  colour: 0xff70e0,
  swaps: 'oO:/',
  light: { colour: 0xff50c8, radius: 11, intensity: 2.6 },
};

const broken: Sprite = {
  ...crowned,
  colour: 0xff6a50,
  accents: { 'oOx*': 0xfff0a0, 'vV^': 0xffc040, ':': 0xffe070 },
  swaps: 'o0#%:*',
  light: { colour: 0xff5020, radius: 12, intensity: 3.6 },
};

export const FACE: Sprite = { ...crowned, phases: [cracked, broken] };

export const HAND: Sprite = {
  colour: 0x70c8e8,
  light: { colour: 0x60b0ff, radius: 4, intensity: 1.6 },
  small: String.raw`
│\|||/│ |||/│,mmm,│,mmm,│/\/\/│
│(___)│(___)│(###)│(###)│(___)│`,
  large: String.raw`
│\ | | /  │ \| ||   │         │         │ /\/\/\  │
│ \| |/  /│ || || / │.m.m.m.m.│.m.m.m.m.│ \ \/ / /│
│ |     / │ |     / │|#|#|#|#|│|#|#|#|#|│ |     / │
│  \___/  │  \___/  │ \#####/ │ \#####/ │  \___/  │`,
};

export const STONE: Sprite = {
  colour: 0xc8c0b0,
  small: '│<#>│',
  large: String.raw`
│ /#\ │
│<###>│`,
};
