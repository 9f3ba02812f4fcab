import type { Settings } from '../profile/settings.ts';
import type { ColourDepth } from '../ui/fit.ts';

export interface Appearance {
  colours: ColourDepth;
  ascii: boolean;
}

const DEPTHS: Record<Exclude<Settings['colours'], 'auto'>, ColourDepth> = {
  true: 'true',
  256: 256,
  16: 16,
  none: 0,
};

const FIRST_TRUE_COLOUR_XTERM = 331;
const TRUE_COLOUR_TERMS = /direct|truecolor|kitty|alacritty|foot|ghostty|wezterm/;

/** Nearly every terminal has 256 colours, whatever it calls itself, so only known exceptions get fewer. */
function detectColours(env: NodeJS.ProcessEnv): ColourDepth {
  const { TERM = '', NO_COLOR, COLORTERM = '', TMUX, STY, WT_SESSION, XTERM_VERSION } = env;
  if (NO_COLOR || /^vt\d|-m(ono)?$/.test(TERM)) return 0;
  const claimsTrue = /truecolor|24bit/i.test(COLORTERM) || TRUE_COLOUR_TERMS.test(TERM);
  const isNewXterm = Number(XTERM_VERSION?.match(/\d+/)?.[0]) >= FIRST_TRUE_COLOUR_XTERM;
  // GNU screen inherits COLORTERM from the terminal round it, and then drops 24-bit colours.
  if ((claimsTrue || WT_SESSION || isNewXterm) && !STY) return 'true';
  const isBasic = /^(linux|ansi|cons25|screen|rxvt)$|-(16)?color$/.test(TERM);
  return isBasic && !COLORTERM && !TMUX ? 16 : 256;
}

/** What the terminal can show, by its environment. */
export function detectAppearance(env: NodeJS.ProcessEnv, isWindows = false): Appearance {
  const unicode = isWindows || /utf-?8/i.test(env.LC_ALL || env.LC_CTYPE || env.LANG || '');
  return { colours: detectColours(env), ascii: !unicode };
}

export const appearanceOf = (
  { colours, ascii }: Pick<Settings, 'colours' | 'ascii'>,
  detected: Appearance,
): Appearance => ({
  colours: colours === 'auto' ? detected.colours : DEPTHS[colours],
  ascii: ascii || detected.ascii,
});
