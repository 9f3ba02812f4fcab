// Preloaded into the game, this works one of SDL's virtual gamepads, by lines from the socket that
// PAD_SOCKET names: `in`, `out`, or what is now held, such as `a lt leftx=-1`. It answers each line
// once the game has had time to poll. SDL is left for the game to start.
const { connect } = require('node:net');
const { createInterface } = require('node:readline');
const { setTimeout: sleep } = require('node:timers/promises');

const BUTTONS = 'a b x y back guide start ls rs lb rb up down left right'.split(' ');
const AXES = 'leftx lefty rightx righty lt rt'.split(' ');
const GAMECONTROLLER = { subsystem: 0x2000, type: 1 };

const sdl = require('koffi').load('libSDL2-2.0.so.0');
const wasInit = sdl.func('uint32_t SDL_WasInit(uint32_t)');
const attach = sdl.func('int SDL_JoystickAttachVirtual(int, int, int, int)');
const detach = sdl.func('int SDL_JoystickDetachVirtual(int)');
const open = sdl.func('void *SDL_JoystickOpen(int)');
const setButton = sdl.func('int SDL_JoystickSetVirtualButton(void *, int, uint8_t)');
const setAxis = sdl.func('int SDL_JoystickSetVirtualAxis(void *, int, int16_t)');

let index;
let joystick;

function hold(words) {
  const held = new Map(words.map((word) => [...word.split('='), 1]));
  for (const [number, name] of BUTTONS.entries()) setButton(joystick, number, held.get(name) ?? 0);
  for (const [number, name] of AXES.entries()) {
    const atRest = name.endsWith('t') ? -1 : 0;
    setAxis(joystick, number, Math.round(32_767 * (held.get(name) ?? atRest)));
  }
}

async function serve(socket) {
  for await (const line of createInterface(socket)) {
    while (!wasInit(GAMECONTROLLER.subsystem)) await sleep(20, null, { ref: false });
    if (line === 'in') {
      index = attach(GAMECONTROLLER.type, AXES.length, BUTTONS.length, 0);
      joystick = open(index);
    }
    if (line === 'out') detach(index);
    else hold(line.split(' '));
    await sleep(30);
    socket.write('\n');
  }
}

// The game's workers and children inherit the preload, and have no pad.
if (require('node:worker_threads').isMainThread && !process.send)
  void serve(connect(process.env.PAD_SOCKET).unref());
