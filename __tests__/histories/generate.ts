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
  kind: oneOf('kill kill cancel cancel stall stall throttle server-error drop hang lose-reply refuse expired outage'),
  when: fc.constantFrom('before', 'after'),
  // Most calls are reads, and the writes are where it hurts.
  among: fc.constantFrom('calls', 'writes'),
  nth: fc.nat({ max: 30 }),
  hasPostStep: rarely(3).map((lacks) => !lacks),
});

const RUN = {
  action: oneOf(
    'good good good good good again crash exits missing partly-bad running promote wrong-parameter ' +
      'rollback rollback sync check freeze unfreeze status',
  ),
  /** The group of this target alone. */
  only: sometimes(fc.nat({ max: 5 }), 4),
  /** It says so with the input `only`, and not with a shorter list. */
  usesOnly: fc.boolean(),
  task: sometimes(fc.constantFrom('exit-0', 'exit-0', 'exit-0', 'exit-1'), 3),
  ownTask: sometimes(fc.record({ target: fc.nat({ max: 5 }), word: fc.constantFrom('exit-0', 'exit-1') }), 4),
  waits: rarely(10).map((skips) => !skips),
  until: fc.constantFrom('completed', 'completed', 'serving'),
  /** The wave of each target. */
  waves: sometimes(fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 6, maxLength: 6 }), 4),
  verify: sometimes(fc.constantFrom('true', 'true', 'false'), 6),
  keeps: sometimes(fc.integer({ min: 1, max: 2 }), 6),
  /** How much newer its commit is than the round's first. */
  commit: sometimes(fc.nat({ max: 7 }), 2),
  isOnBranch: rarely(8),
  /** It does not wait for its turn, or not for long. */
  haste: sometimes(fc.constantFrom('override', 'deadline'), 10),
  mishap: sometimes(mishap, 2),
  delay: fc.nat({ max: 6000 }),
};

/** One of several that merges set off at about the same time. */
const MERGE = {
  ...RUN,
  action: oneOf(`${'good '.repeat(16)}crash partly-bad again running rollback sync freeze unfreeze`),
  task: sometimes(fc.constantFrom('exit-0', 'exit-0', 'exit-0', 'exit-0', 'exit-1'), 4),
  ownTask: fc.constant(undefined),
  waits: rarely(25).map((skips) => !skips),
  verify: sometimes(fc.constantFrom('true', 'true', 'false'), 12),
  commit: fc.oneof({ arbitrary: fc.nat({ max: 7 }), weight: 15 }, fc.constant(undefined)),
  isOnBranch: rarely(20),
  haste: sometimes(fc.constantFrom('override', 'deadline'), 25),
  mishap: sometimes(mishap, 8),
  delay: fc.oneof(fc.nat({ max: 300 }), fc.nat({ max: 12_000 })),
};

const move = fc.record({
  kind: fc.constantFrom(
    'apply',
    'apply-change',
    'apply-change',
    'apply-change',
    'apply-revert',
    'outsider',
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

const mistake = fc.record({
  kind: oneOf('other-parameter part-of-group stopped-release stopped-release'),
  mode: oneOf('rollback rollback deploy sync freeze'),
  target: fc.nat({ max: 5 }),
  /** The release is of one group, as in a monorepo. */
  isPartial: rarely(4),
  waves: fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 6, maxLength: 6 }),
  mishap: fc.record({
    kind: oneOf('kill kill kill cancel'),
    when: fc.constantFrom('before', 'after'),
    among: fc.constant('calls'),
    nth: fc.nat({ max: 90 }),
    hasPostStep: rarely(3),
  }),
  /** Minutes until the rollback. After 20 a dead run's claim has expired. */
  waits: fc.constantFrom(0, 1, 20),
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
  isSecure: rarely(5),
  /** Where there are logs, this takes the place of the last round. */
  burst: sometimes(fc.array(fc.record(MERGE), { minLength: 3, maxLength: 8 }), 2),
  /** Where there are logs, an operator makes it after the last round. */
  mistake: sometimes(mistake, 2),
  // The runs of one round overlap.
  rounds: fc.array(
    fc.record({
      runs: fc.array(fc.record(RUN), { minLength: 1, maxLength: 3 }),
      moves: fc.oneof(fc.constant([]), fc.array(move, { minLength: 1, maxLength: 2 })),
    }),
    { minLength: 1, maxLength: 2 },
  ),
});

export function historiesOf(seed, numRuns) {
  return fc.sample(history, { seed, numRuns, unbiased: true }).map(({ burst, ...rest }) => {
    if (!burst || !rest.hasModule) return rest;
    return { ...rest, targets: rest.targets.slice(0, 3), rounds: rest.rounds.with(-1, { runs: burst, moves: [] }) };
  });
}
