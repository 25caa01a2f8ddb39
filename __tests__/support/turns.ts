import { PARAMETER } from './account.ts';

export const MINUTE = 60_000;
export const MIGRATES = { timing: { job: 90_000 } };
export const EACH = { 'ssm-parameter': '/prod/{service}/image-tag' };
export const FREEZE = { mode: 'freeze', reason: 'Checkout is down' };
export const of = (run, test) => (call) => call.caller === run.caller && test(call);
export const writesOf = (sim, run) =>
  sim.aws.calls.filter(of(run, ({ operation }) => !/^(Get|Describe|List)/.test(operation)));
export const isRecording = ({ operation, input }) => operation === 'PutParameter' && input.Name === PARAMETER;
export const recordings = (sim) => sim.aws.calls.filter(isRecording);
export const waves = (...names) => ({
  ...EACH,
  service: '',
  targets: JSON.stringify(names.map((service, index) => ({ service, wave: index + 1 }))),
});

/** `api` and `web`, each with a parameter and a log. `worker` shares those of `api`. */
export const estateOn = (open) => async (options, service) => {
  const sim = await open(service, options);
  sim.addService({ name: 'web' });
  sim.addService({ name: 'worker', parameter: PARAMETER });
  for (const name of ['api', 'web']) sim.addLog(`/prod/${name}/image-tag`);
  return sim;
};

export async function startedAgo(sim, ms, inputs, env) {
  const run = sim.start(inputs, env);
  await sim.clock.sleep(ms);
  return run;
}

export function expectNoRolloutCutShort(sim) {
  const cutShort = [...sim.world.services.values()].flatMap(({ history }) =>
    history.filter(({ firstCompletedAt }) => !firstCompletedAt),
  );
  expect(cutShort.map(({ definition }) => definition.taskDefinitionArn)).toEqual([]);
}
