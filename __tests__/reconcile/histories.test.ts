import fc from 'fast-check';
import { breaker, inSyncAt, PARAMETER } from '../support/account.ts';
import { Simulation } from '../support/simulation.ts';

const HISTORIES = Number(process.env.HISTORIES ?? 300);
const SEED = Number(process.env.SEED ?? 20_261_225);
const TIMING = { schedule: 300, start: 700, healthy: 900, crash: 400, drain: 400, complete: 300 };
const SUCCESS = ['deployed', 'unchanged'];

const mishap = fc.record({
  kind: fc.constantFrom(
    'kill',
    'kill',
    'cancel',
    'throttle',
    'server-error',
    'drop',
    'hang',
    'lose-reply',
    'refuse',
    'expired',
    'stall',
  ),
  when: fc.constantFrom('before', 'after'),
  call: fc.nat({ max: 24 }),
  hasPostStep: fc.boolean(),
});
const runs = fc.record({
  action: fc.constantFrom('good', 'good', 'good', 'again', 'crash', 'exits', 'missing', 'rollback'),
  waits: fc.nat({ max: 7 }).map((n) => n < 7),
  mishap: fc.option(mishap, { freq: 3 }),
  delay: fc.nat({ max: 4000 }),
});
const histories = fc.record({
  service: fc.constantFrom({}, breaker(true), breaker(false), {
    deploymentConfiguration: { minimumHealthyPercent: 0 },
  }),
  unsure: fc.record({
    reusesDeployments: fc.boolean(),
    supersededReadsCompleted: fc.boolean(),
    acceptsInactive: fc.boolean(),
  }),
  staleReads: fc.constantFrom(0, 0, 1, 2),
  // The runs of one step race.
  steps: fc.array(fc.array(runs, { minLength: 1, maxLength: 2 }), { minLength: 1, maxLength: 3 }),
});

const tagOf = (deployment) => deployment.definition.containerDefinitions[0].image.split(':').at(-1);

function arrange(sim, run, { kind, when, call }) {
  const isTheirs = ({ caller }) => caller === run.caller;
  const hooks = {
    kill(request) {
      run.kill();
      request.isDropped = when === 'before';
    },
    cancel: run.cancel,
    stall: () => sim.clock.sleep(6000),
  };
  if (hooks[kind]) sim.aws[when](isTheirs, hooks[kind], { skip: call });
  else sim.aws.inject(isTheirs, kind, { skip: call, times: kind === 'expired' ? Infinity : 1 });
}

async function perform(sim, { action, waits, mishap: planned, delay }, tag, unwaited) {
  await sim.clock.sleep(delay);
  const what =
    action === 'rollback'
      ? { mode: 'rollback' }
      : { 'image-tag': action === 'again' ? sim.value() : `${tag}-${action}` };
  const run = sim.start({ ...what, 'wait-for-service-stability': waits, 'wait-for-minutes': 1 });
  if (!waits) unwaited.add(run.caller);
  if (planned) arrange(sim, run, planned);
  let result = await run.done;
  if (planned?.hasPostStep && !run.isSettled()) {
    if (!waits) unwaited.add(`RUN${sim.runs + 1}`);
    result = await run.post();
  }
  if (SUCCESS.includes(result.status)) {
    const { imageTag, ecsDeploymentId } = result.targets[0];
    const deployment = sim.scheduler().history.find(({ id }) => id === ecsDeploymentId);
    expect([tagOf(deployment), deployment.firstCompletedAt !== undefined]).toEqual([imageTag, true]);
    expect(imageTag).toBe(what['image-tag'] ?? imageTag);
    expect(sim.world.parameters.get(PARAMETER).versions.map(({ Value }) => Value)).toContain(imageTag);
  }
  return result;
}

function expectOnlyProvenRecorded(sim, unwaited) {
  const puts = sim.aws.calls.filter(
    ({ operation, appliedAt, caller }) => operation === 'PutParameter' && appliedAt && !unwaited.has(caller),
  );
  const isProven = ({ input, appliedAt }) =>
    sim.scheduler().history.some((item) => tagOf(item) === input.Value && item.firstCompletedAt < appliedAt);
  expect(puts.filter((put) => !isProven(put))).toEqual([]);
}

function expectInSync(sim) {
  const { revision, tag } = sim.state();
  expect(sim.state()).toEqual(inSyncAt(revision, tag));
}

async function expectRecovery(sim, tag) {
  if ((await sim.run({ mode: 'sync' })).status !== 'synced') {
    expect(await sim.deploy(`${tag}-mended`)).toMatchObject({ status: 'deployed', inSync: true });
  }
  expectInSync(sim);
  expect(sim.scheduler().primary.rolloutState).toBe('COMPLETED');
}

async function expectPromiseKept({ service, unsure, staleReads, steps }) {
  const sim = await Simulation.open({ timing: TIMING, unsure });
  try {
    sim.addService(service);
    sim.world.staleReads = staleReads;
    const unwaited = new Set();
    for (const [index, step] of steps.entries()) {
      const results = await Promise.all(step.map((run, racer) => perform(sim, run, `s${index}r${racer}`, unwaited)));
      // Stale reads are of the moment after an update, and held calls land in the end.
      await sim.clock.sleep(7000);
      sim.scheduler().stale = undefined;
      if (step.length === 1 && results[0].inSync) expectInSync(sim);
      await expectRecovery(sim, `s${index}`);
      expectOnlyProvenRecorded(sim, unwaited);
    }
  } finally {
    await sim.close();
  }
}

test(
  `${HISTORIES} random histories keep the promise`,
  async () => {
    const { failed, numRuns, counterexample, errorInstance } = await fc.check(
      fc.asyncProperty(histories, expectPromiseKept),
      {
        seed: SEED,
        numRuns: HISTORIES,
      },
    );
    expect(failed && `${JSON.stringify(counterexample[0])}\n${errorInstance.stack}`).toBe(false);
    expect(numRuns).toBe(HISTORIES);
  },
  HISTORIES * 2000 + 120_000,
);
