import fc from 'fast-check';

const sometimes = (arbitrary, oneIn) =>
  fc.oneof({ arbitrary, weight: 1 }, { arbitrary: fc.constant(undefined), weight: oneIn - 1 });
/** A word that is there twice comes twice as often. */
const oneOf = (words) => fc.constantFrom(...words.split(' '));
const rarely = (oneIn) => fc.nat({ max: oneIn - 1 }).map((n) => n === 0);

const target = fc.record({
  kind: fc.constantFrom('ecs', 'ecs', 'ecs', 'ecs', 'codedeploy', 'family'),
  cluster: fc.constantFrom('prod', 'prod', 'edge'),
  shares: fc.constantFrom('nothing', 'parameter', 'parameter', 'family'),
  safety: fc.constantFrom('none', 'rolls-back', 'stops', 'replaces-all', 'bakes', 'pauses'),
});

const mishap = fc.record({
  kind: oneOf('kill kill cancel cancel stall stall throttle server-error drop hang lose-reply refuse expired'),
  when: fc.constantFrom('before', 'after'),
  // Most calls are reads, and the writes are where it hurts.
  among: fc.constantFrom('calls', 'writes'),
  nth: fc.nat({ max: 30 }),
  hasPostStep: rarely(3).map((lacks) => !lacks),
});

const run = fc.record({
  action: oneOf(
    'good good good good good again crash exits missing partly-bad running promote wrong-parameter ' +
      'rollback rollback sync check freeze status',
  ),
  /** The group of this target alone. */
  only: sometimes(fc.nat({ max: 5 }), 4),
  task: sometimes(fc.constantFrom('exit-0', 'exit-0', 'exit-0', 'exit-1'), 3),
  ownTask: sometimes(fc.record({ target: fc.nat({ max: 5 }), word: fc.constantFrom('exit-0', 'exit-1') }), 4),
  waits: rarely(10).map((skips) => !skips),
  until: fc.constantFrom('completed', 'completed', 'serving'),
  /** The wave of each target. */
  waves: sometimes(fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 6, maxLength: 6 }), 4),
  verify: sometimes(fc.constantFrom('true', 'true', 'false'), 6),
  keeps: sometimes(fc.integer({ min: 1, max: 2 }), 6),
  /** How much newer its commit is than the round's first. */
  commit: sometimes(fc.nat({ max: 2 }), 2),
  mishap: sometimes(mishap, 2),
  delay: fc.nat({ max: 6000 }),
});

const move = fc.record({
  kind: fc.constantFrom(
    'apply',
    'apply-change',
    'apply-change',
    'restart',
    'console-rollback',
    'scale',
    'scale-to-zero',
  ),
  target: fc.nat({ max: 5 }),
  atCall: fc.nat({ max: 50 }),
  /** Between Terraform's plan and its apply. */
  savedFor: fc.constantFrom(0, 0, 1500, 9000),
});

const history = fc.record({
  seed: fc.nat(),
  targets: fc.array(target, { minLength: 1, maxLength: 6 }),
  unsure: fc.record({
    reusesDeployments: fc.boolean(),
    supersededReadsCompleted: fc.boolean(),
    acceptsInactive: fc.boolean(),
  }),
  latency: fc.constantFrom(0, 0, 100, 600),
  readLag: fc.constantFrom(0, 0, 300, 1000),
  taskTakes: fc.constantFrom(500, 9000),
  skipDestroy: rarely(4).map((destroys) => !destroys),
  /** Each parameter has a deploy log, and Terraform uses the module. */
  hasModule: fc.boolean(),
  // The runs of one round overlap.
  rounds: fc.array(
    fc.record({
      runs: fc.array(run, { minLength: 1, maxLength: 3 }),
      moves: fc.oneof(fc.constant([]), fc.array(move, { minLength: 1, maxLength: 2 })),
    }),
    { minLength: 1, maxLength: 2 },
  ),
});

export const historiesOf = (seed, numRuns) => fc.sample(history, { seed, numRuns, unbiased: true });
