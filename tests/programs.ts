import fc from 'fast-check';

const distance = fc.integer({ min: -60, max: 60 });
const color = fc.constantFrom('red', 'navy', 'gold', 'accent', '#00800080');
const call = (name, ...args) => fc.tuple(fc.constant(name), ...args);
const pose = fc.record(
  { x: distance, heading: distance, scale: fc.constantFrom(0.5, 1.5), opacity: fc.constantFrom(0.4, 1) },
  { requiredKeys: [] },
);
const frame = fc.record(
  { x: distance, heading: distance, mirror: fc.boolean(), scale: fc.constant(0.7), clip: fc.constant([70, 50]) },
  { requiredKeys: [] },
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
    call('penSize', fc.integer({ min: 1, max: 9 })),
    fc.constantFrom(
      ['penUp'],
      ['penDown'],
      ['dot', 14],
      ['wait', 0.2],
      ['write', 'Hé'],
      ['star', 5, 20],
      ['ellipse', 40, 20],
    ),
    call('filled', tie('calls')),
    call('local', frame, tie('calls')),
    call('together', tie('calls'), tie('calls')),
    call('animated', tie('calls'), pose, fc.constantFrom('linear', 'ease-out', [0.3, 1.6, 0.6, 1])),
  ),
})).calls;

export function perform(t, calls) {
  for (const [name, ...args] of calls) {
    if (name === 'filled') t.use(() => t.fill(() => perform(t, args[0])));
    else if (name === 'local') t.local(args[0], () => perform(t, args[1]));
    else if (name === 'together') t.together(...args.map((part) => () => perform(t, part)));
    else if (name === 'animated')
      t.animate(
        t.group(() => perform(t, args[0])),
        args[1],
        { ease: args[2] },
      );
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
