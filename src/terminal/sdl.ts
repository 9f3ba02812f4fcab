// Gamepads, as the user's own SDL2 knows them. It is called through koffi, and either may be missing.
import { createRequire } from 'node:module';
import type { Point } from '../core/units.ts';
import type { PadButton } from '../profile/pad-bindings.ts';
import type { PadState } from '../ui/input/pad.ts';
import type { PadFamily, PadFault, PluggedPad } from '../ui/input/reports.ts';

/** The few parts of koffi that we use. */
interface Library {
  func<Result>(declaration: string): (...values: unknown[]) => Result;
}
interface Koffi {
  load(file: string): Library;
}

const SYSTEMS: Partial<Record<NodeJS.Platform, { files: string[]; advice: string }>> = {
  darwin: {
    files: ['', '/opt/homebrew/lib/', '/usr/local/lib/'].map((at) => `${at}libSDL2-2.0.0.dylib`),
    advice: 'Run "brew install sdl2"',
  },
  win32: { files: ['SDL2.dll'], advice: 'Put SDL2.dll, from libsdl.org, in a folder on your PATH' },
};
const { files, advice } = SYSTEMS[process.platform] ?? {
  files: ['libSDL2-2.0.so.0'],
  advice: 'Install your system\'s package, as with "sudo apt install libsdl2-2.0-0"',
};

const NO_KOFFI: PadFault = {
  brief: 'needs koffi',
  advice:
    'The optional library koffi is missing. Install Vitium again, with optional dependencies.',
};
const NO_SDL: PadFault = {
  brief: 'needs SDL2',
  advice: `SDL2 is missing, or older than 2.0.12. ${advice}, and start Vitium again.`,
};

const INIT_GAMECONTROLLER = 0x2000;
const FULL_TILT = 32_767;
/** By SDL's numbers. Its 5 is the button with the logo, which is the system's. */
const BUTTONS: readonly (PadButton | null)[] = [
  ...(['a', 'b', 'x', 'y', 'back', null, 'start', 'ls', 'rs', 'lb', 'rb'] as const),
  ...(['up', 'down', 'left', 'right'] as const),
];
const AXES = { leftStick: 0, rightStick: 2, lt: 4, rt: 5 };
const TYPES: [PadFamily, number[]][] = [
  ['playStation', [3, 4, 7]],
  ['nintendo', [5, 11, 12, 13]],
];

const callsOf = (sdl: Library) => ({
  setHint: sdl.func('int SDL_SetHint(const char *, const char *)'),
  init: sdl.func<number>('int SDL_InitSubSystem(uint32_t)'),
  quit: sdl.func('void SDL_QuitSubSystem(uint32_t)'),
  error: sdl.func<string>('const char *SDL_GetError()'),
  queueJoystickEvents: sdl.func('int SDL_JoystickEventState(int)'),
  queuePadEvents: sdl.func('int SDL_GameControllerEventState(int)'),
  update: sdl.func('void SDL_GameControllerUpdate()'),
  count: sdl.func<number>('int SDL_NumJoysticks()'),
  idAt: sdl.func<number>('int32_t SDL_JoystickGetDeviceInstanceID(int)'),
  isPadAt: sdl.func<number>('int SDL_IsGameController(int)'),
  open: sdl.func<object | null>('void *SDL_GameControllerOpen(int)'),
  close: sdl.func('void SDL_GameControllerClose(void *)'),
  name: sdl.func<string | null>('const char *SDL_GameControllerName(void *)'),
  type: sdl.func<number>('int SDL_GameControllerGetType(void *)'),
  button: sdl.func<number>('uint8_t SDL_GameControllerGetButton(void *, int)'),
  axis: sdl.func<number>('int16_t SDL_GameControllerGetAxis(void *, int)'),
});
type Calls = ReturnType<typeof callsOf>;

const require = createRequire(import.meta.url);

function orNull<T>(load: () => T): T | null {
  try {
    return load();
  } catch {
    return null;
  }
}

export function openSdl(): Sdl | PadFault {
  const koffi = orNull<Koffi>(() => require('koffi'));
  if (!koffi) return NO_KOFFI;
  let calls: Calls | null = null;
  for (const file of files) calls ??= orNull(() => callsOf(koffi.load(file)));
  if (!calls) return NO_SDL;
  // The game has no window of SDL's, and its signals are its own.
  calls.setHint('SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS', '1');
  calls.setHint('SDL_NO_SIGNAL_HANDLERS', '1');
  if (calls.init(INIT_GAMECONTROLLER) < 0)
    return { brief: 'SDL2 failed', advice: `SDL2 could not look for gamepads: ${calls.error()}` };
  calls.queueJoystickEvents(0);
  calls.queuePadEvents(0);
  return new Sdl(calls);
}

/** All the pads act as one, so it never matters which is picked up. */
export class Sdl {
  /** By their ids. Null for a joystick that is no gamepad, or cannot be opened. */
  readonly #opened = new Map<number, { handle: object; pad: PluggedPad } | null>();

  constructor(readonly calls: Calls) {}

  /** Hears the pads afresh, and gives those that are plugged in, the latest last. */
  update(): PluggedPad[] {
    const { calls } = this;
    calls.update();
    const ids = Array.from({ length: calls.count() }, (_, index) => calls.idAt(index));
    for (const [id, opened] of this.#opened) {
      if (ids.includes(id)) continue;
      if (opened) calls.close(opened.handle);
      this.#opened.delete(id);
    }
    for (const [index, id] of ids.entries()) {
      if (this.#opened.has(id)) continue;
      const handle = calls.isPadAt(index) ? calls.open(index) : null;
      this.#opened.set(id, handle && { handle, pad: this.#describe(handle) });
    }
    return [...this.#opened.values()].flatMap((opened) => opened?.pad ?? []);
  }

  get state(): PadState {
    const { calls } = this;
    const handles = [...this.#opened.values()].flatMap((opened) => opened?.handle ?? []);
    const axis = (number: number): number =>
      handles
        .map((handle) => calls.axis(handle, number) / FULL_TILT)
        .reduce((most, tilt) => (Math.abs(tilt) > Math.abs(most) ? tilt : most), 0);
    const stick = (number: number): Point => ({ x: axis(number), y: -axis(number + 1) });
    return {
      buttons: BUTTONS.flatMap((button, number) =>
        button && handles.some((handle) => calls.button(handle, number)) ? button : [],
      ),
      triggers: { lt: axis(AXES.lt), rt: axis(AXES.rt) },
      leftStick: stick(AXES.leftStick),
      rightStick: stick(AXES.rightStick),
    };
  }

  /** Gives the pads back to the system. */
  close(): void {
    this.calls.quit(INIT_GAMECONTROLLER);
  }

  #describe(handle: object): PluggedPad {
    const type = this.calls.type(handle);
    return {
      name: this.calls.name(handle) ?? 'Gamepad',
      family: TYPES.find(([, types]) => types.includes(type))?.[0] ?? 'xbox',
    };
  }
}
