// The same workload on three general engines. In each, walls are merged static boxes, bodies cannot
// turn and have no friction, filters keep boxes from one another, and contacts come as events.
import { TICKS_PER_SECOND as RATE } from '../../../src/core/units.ts';
import { peer } from '../measure.ts';
import { BOX, LIFT, PULL, SENSOR, WALLS } from './workload.ts';

const IS = { wall: 1, box: 2, sensor: 4 };
const MEETS = { wall: IS.box, box: IS.wall | IS.sensor, sensor: IS.box };
const GRAVITY = { x: 0, y: -PULL * RATE * RATE };
const SLABS = WALLS.map(({ x, y, width, height }) => [
  x + width / 2,
  y + height / 2,
  { halfWidth: width / 2, halfHeight: height / 2 },
]);

export async function rapier() {
  const Rapier = peer('@dimforge/rapier2d-compat');
  await Rapier.init();
  const { RigidBodyDesc, ColliderDesc } = Rapier;
  const world = new Rapier.World(GRAVITY);
  const events = new Rapier.EventQueue(true);
  const shape = (kind, { halfWidth, halfHeight }) =>
    ColliderDesc.cuboid(halfWidth, halfHeight)
      .setFriction(0)
      .setCollisionGroups((IS[kind] << 16) | MEETS[kind]);
  const add = (description, collider, x, y, vx) => {
    const body = world.createRigidBody(description.setTranslation(x, y).setLinvel(vx * RATE, 0));
    world.createCollider(collider, body);
    return body;
  };
  for (const [x, y, size] of SLABS) world.createCollider(shape('wall', size).setTranslation(x, y));
  const sensor = shape('sensor', SENSOR)
    .setSensor(true)
    .setActiveEvents(Rapier.ActiveEvents.COLLISION_EVENTS);
  return {
    addBox: (...at) => add(RigidBodyDesc.dynamic().lockRotations(), shape('box', BOX), ...at),
    addSensor: (...at) => add(RigidBodyDesc.kinematicVelocityBased(), sensor, ...at),
    addLift: (x, y) => add(RigidBodyDesc.kinematicVelocityBased(), shape('wall', LIFT), x, y, 0),
    steer: (body, vy) => body.setLinvel({ x: 0, y: vy * RATE }, true),
    launch: (body, vx, vy) => body.setLinvel({ x: vx * RATE, y: vy * RATE }, true),
    removeSensor: (body) => world.removeRigidBody(body),
    step() {
      let contacts = 0;
      world.step(events);
      events.drainCollisionEvents((_first, _second, started) => started && contacts++);
      return contacts;
    },
  };
}

export function matter() {
  const { Bodies, Body, Composite, Engine, Events } = peer('matter-js');
  // It is tuned for pixels and milliseconds.
  const PIXELS = 32;
  const TICK = 1000 / RATE;
  const engine = Engine.create({ gravity: { x: 0, y: -1, scale: (PULL * PIXELS) / TICK ** 2 } });
  const add = (kind, x, y, { halfWidth, halfHeight }, options) => {
    const place = [x, y, 2 * halfWidth, 2 * halfHeight].map((length) => length * PIXELS);
    const collisionFilter = { category: IS[kind], mask: MEETS[kind] };
    const smooth = { friction: 0, frictionAir: 0, frictionStatic: 0, inertia: Infinity };
    const body = Bodies.rectangle(...place, { collisionFilter, ...smooth, ...options });
    Composite.add(engine.world, body);
    return body;
  };
  const launch = (body, vx, vy) => {
    Body.setVelocity(body, { x: vx * PIXELS, y: vy * PIXELS });
    return body;
  };
  for (const slab of SLABS) add('wall', ...slab, { isStatic: true });
  // It has no kinematic bodies; static ones are moved by hand.
  const shifts = new Map();
  let contacts = 0;
  Events.on(engine, 'collisionStart', ({ pairs }) => {
    for (const pair of pairs) if (pair.isSensor) contacts++;
  });
  return {
    addBox: (x, y, vx) => launch(add('box', x, y, BOX), vx, 0),
    addSensor(x, y, vx) {
      const body = add('sensor', x, y, SENSOR, { isStatic: true, isSensor: true });
      shifts.set(body, { x: vx * PIXELS, y: 0 });
      return body;
    },
    addLift: (x, y) => add('wall', x, y, LIFT, { isStatic: true }),
    steer: (body, vy) => shifts.set(body, { x: 0, y: vy * PIXELS }),
    launch,
    removeSensor(body) {
      shifts.delete(body);
      Composite.remove(engine.world, body);
    },
    step() {
      contacts = 0;
      for (const [body, shift] of shifts) Body.translate(body, shift);
      Engine.update(engine, TICK);
      return contacts;
    },
  };
}

export function planck() {
  const { World, Box } = peer('planck');
  const world = new World({ gravity: GRAVITY });
  const add = (kind, type, x, y, { halfWidth, halfHeight }, vx = 0) => {
    const linearVelocity = { x: vx * RATE, y: 0 };
    const body = world.createBody({
      type,
      position: { x, y },
      linearVelocity,
      fixedRotation: true,
    });
    body.createFixture({
      shape: new Box(halfWidth, halfHeight),
      density: 1,
      friction: 0,
      isSensor: kind === 'sensor',
      filterCategoryBits: IS[kind],
      filterMaskBits: MEETS[kind],
    });
    return body;
  };
  for (const slab of SLABS) add('wall', 'static', ...slab);
  let contacts = 0;
  world.on('begin-contact', (contact) => {
    if (contact.getFixtureA().isSensor() || contact.getFixtureB().isSensor()) contacts++;
  });
  return {
    addBox: (x, y, vx) => add('box', 'dynamic', x, y, BOX, vx),
    addSensor: (x, y, vx) => add('sensor', 'kinematic', x, y, SENSOR, vx),
    addLift: (x, y) => add('wall', 'kinematic', x, y, LIFT),
    steer: (body, vy) => body.setLinearVelocity({ x: 0, y: vy * RATE }),
    launch: (body, vx, vy) => body.setLinearVelocity({ x: vx * RATE, y: vy * RATE }),
    removeSensor: (body) => world.destroyBody(body),
    step() {
      contacts = 0;
      world.step(1 / RATE);
      return contacts;
    },
  };
}
