export const NAMES = ['api', 'web', 'jobs'];
export const ALL = { service: '', 'ssm-parameter': '/prod/{service}/image-tag', targets: JSON.stringify(NAMES) };
export const WAVES = { ...ALL, targets: JSON.stringify(NAMES.map((service, index) => ({ service, wave: index + 1 }))) };
export const ROLLBACK = { mode: 'rollback' };
export const parameterOf = (name) => `/prod/${name}/image-tag`;
export const tags = (sim) => NAMES.map((name) => sim.state(name).tag).join(' ');

/** Three services with a parameter each, released together on v2. */
export const monorepoOn =
  (open) =>
  async ({ withLogs = NAMES } = {}) => {
    const sim = await open(false);
    for (const name of NAMES) {
      sim.addService({ name });
      if (withLogs.includes(name)) sim.addLog(parameterOf(name));
    }
    await sim.clock.sleep(5000);
    await sim.deploy('v2', ALL);
    await sim.clock.sleep(5000);
    return sim;
  };

export function killAt(sim, run, match) {
  sim.aws.before(match, (call) => {
    run.kill();
    call.isDropped = true;
  });
  return run.done;
}
