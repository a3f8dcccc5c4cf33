import fc from 'fast-check';
import { draw } from 'turtleboard';

const distance = fc.integer({ min: -60, max: 60 });
const color = fc.constantFrom(
  ...['red', 'navy', 'gold', 'accent', '#00800080'],
  { from: [-40, -20], to: [40, 30], colors: ['red', 'accent', 'gold'], stops: [0, 0.3, 1] },
  { center: [10, 0], radius: 50, colors: ['lime', 'transparent'] },
);
const mask = fc.constantFrom(
  (t) => t.circle(25),
  (t) => t.dot(50).teleport(20, 0).rectangle(50, 30).teleport(-30, -40).circle(30, 720, 5),
);
const reel = draw((t) => t.color('teal').penSize(4).forward(20).left(90).dot(12, 'red').forward(15).clear().dot(16), {
  speed: 1,
});
const reelInReel = draw((t) => t.wait(0.1).place(reel, { play: true }).left(30).place(reel, { play: true }));
const call = (name, ...args) => fc.tuple(fc.constant(name), ...args);
const pose = fc.record(
  {
    x: distance,
    heading: distance,
    scale: fc.constantFrom(0.5, 1.5),
    scaleY: fc.constant(0.6),
    opacity: fc.constantFrom(0.4, 1),
  },
  { requiredKeys: [] },
);
const frame = fc.record(
  {
    x: distance,
    heading: distance,
    mirror: fc.boolean(),
    scale: fc.constant(0.7),
    clip: fc.oneof(fc.constant([70, 50]), mask),
    cutout: mask,
  },
  { requiredKeys: [] },
);

const timing = fc.record(
  { ease: fc.constantFrom('linear', 'ease-out', [0.3, 1.6, 0.6, 1]), back: fc.boolean(), repeat: fc.constant(2) },
  { requiredKeys: ['ease'] },
);

/** Random turtle programs as lists of calls, for `perform`. */
export const programs = fc.letrec((tie) => ({
  calls: fc.array(tie('call'), { minLength: 1, maxLength: 6 }),
  call: fc.oneof(
    { maxDepth: 3, depthSize: 'medium' },
    call('forward', distance),
    call(
      'left',
      distance.map((degrees) => degrees * 3),
    ),
    call('goto', distance, distance),
    call('teleport', distance, distance),
    call(
      'circle',
      distance,
      distance.map((degrees) => degrees * 7),
    ),
    call('curveTo', distance, distance, fc.tuple(distance, distance)),
    call('color', color, color),
    call('penSize', fc.integer({ min: 2, max: 9 })),
    fc.constantFrom(
      ['penUp'],
      ['penDown'],
      ['dot', 14],
      ['wait', 0.2],
      ['write', 'Hé'],
      ['star', 5, 20],
      ['ellipse', 40, 20],
    ),
    fc.constantFrom(
      ['penDash', 9, 12],
      ['penDash', 0, 10, 14],
      ['penDash'],
      ['clear'],
      ['marker', 'here'],
      ['twig', 20],
    ),
    call('place', fc.constantFrom(reel, reelInReel), fc.record({ play: fc.boolean() })),
    call('saved', tie('calls')),
    call('removed', tie('calls'), tie('calls')),
    call('twins', tie('calls'), tie('calls')),
    call('filled', tie('calls')),
    call('local', frame, tie('calls')),
    call('together', tie('calls'), tie('calls')),
    call('animated', tie('calls'), pose, timing),
  ),
})).calls;

const twig = (t, length) => t.forward(length).dot(9);

const COMPOUND = {
  filled: (t, calls) => t.use(() => t.fill(() => perform(t, calls))),
  local: (t, frame, calls) => t.local(frame, () => perform(t, calls)),
  together: (t, ...parts) => t.together(...parts.map((calls) => () => perform(t, calls))),
  animated: (t, calls, pose, timing) =>
    t.animate(
      t.group(() => perform(t, calls)),
      pose,
      timing,
    ),
  saved(t, calls) {
    perform(t.save(), calls);
    t.restore();
  },
  removed(t, calls, meanwhile) {
    const group = t.group(() => perform(t, calls));
    perform(t, meanwhile);
    t.remove(group);
  },
  twins(t, own, others) {
    const twin = t.clone().left(90);
    t.together(
      () => perform(t, own),
      () => perform(twin, others),
    );
  },
  twig: (t, length) => t.extend({ twig }).twig(length),
};

export function perform(t, calls) {
  for (const [name, ...args] of calls) {
    if (name in COMPOUND) COMPOUND[name](t, ...args);
    else t[name](...args);
  }
}

/** The error that `work` throws. */
export function errorOf(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
}
