import type { Settings } from '../storage/settings.ts';
import type { ColourDepth } from '../ui/colour.ts';
import type { Appearance } from './display.ts';

const DEPTHS: Record<Exclude<Settings['colours'], 'auto'>, ColourDepth> = {
  256: 256,
  16: 16,
  none: 0,
};

/** Nearly every terminal has 256 colours, whatever it calls itself, so only known exceptions get fewer. */
function detectColours({ TERM = '', NO_COLOR, COLORTERM, TMUX }: NodeJS.ProcessEnv): ColourDepth {
  if (NO_COLOR || /^vt\d|-m(ono)?$/.test(TERM)) return 0;
  return /^(linux|ansi|cons25|screen|rxvt)$|-(16)?color$/.test(TERM) && !COLORTERM && !TMUX
    ? 16
    : 256;
}

export function appearanceOf(
  { colours, ascii }: Pick<Settings, 'colours' | 'ascii'>,
  env = process.env,
): Appearance {
  const unicode =
    process.platform === 'win32' || /utf-?8/i.test(env.LC_ALL || env.LC_CTYPE || env.LANG || '');
  return {
    colours: colours === 'auto' ? detectColours(env) : DEPTHS[colours],
    ascii: ascii || !unicode,
  };
}
