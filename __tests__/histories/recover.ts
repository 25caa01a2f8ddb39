import { standingLog } from './judge-logs.ts';
import { plainInputsFor } from './runs.ts';

/** Does what a person would after a round: sync, and then whatever that names. It must end with an empty plan. */
export async function recover({ sim, targets, terraform, actors, ledger, count }, judge, name) {
  const perform = async (mode, tag) => {
    const run = { name: `${name}-${mode}`, mode, tag, targets, waits: true, tasks: [] };
    const started = sim.start({ ...plainInputsFor(targets), mode, 'image-tag': tag });
    ledger.enter(run, started.caller);
    run.startedAt = sim.clock.now();
    run.result = await started.done;
    run.endedAt = sim.world.time.stamp();
    judge.run(run);
    await sim.clock.sleep(2000);
    return run.result;
  };

  if (targets.some(({ parameter }) => standingLog(sim, parameter)?.freeze)) await perform('unfreeze');
  if (sim.scheduler('outsider', 'far').primary.definition.family !== 'outsider') {
    sim.update({ cluster: 'far', taskDefinition: 'outsider' }, 'outsider');
    await sim.clock.sleep(3000);
  }
  let synced = await perform('sync');
  if (synced.targets.some(({ message }) => /If that run has died/.test(message))) {
    count('recovery waits for a claim to expire');
    await sim.clock.sleep(16 * 60_000);
    synced = await perform('sync');
  }
  const said = synced.targets.flatMap(({ message, notes }) => [message, ...notes.map(({ text }) => text)]).join(' ');
  count(`recovery by ${synced.inSync ? 'sync' : 'a deploy'}`);
  if (!synced.inSync) {
    judge.hold(
      7,
      /deploy (a fix|one image|the image|it)|awaits a deploy|Terraform again/i.test(said),
      `sync names no cure: ${said}`,
    );
    await stopStuckCodeDeploys(sim, targets);
    let mended = await perform('deploy', `${name}-mended`);
    const crowded = targets.filter((_, index) => /Stop the service's newest/.test(mended.targets[index].message));
    if (crowded.length > 0) {
      await stopNewestDeployments(sim, crowded);
      mended = await perform('deploy', `${name}-mended`);
    }
    const { inSync, message } = mended;
    judge.hold(7, inSync, `the deploy that sync asked for did not mend it: ${message}`);
  }
  // What is left can only be a change of Terraform's that awaits a deploy, or that a run said to apply again.
  const changes = terraform.plan();
  const keepsImages = changes.every(({ tag, latest }) => latest?.containerDefinitions[0].image.endsWith(`:${tag}`));
  judge.hold(7, keepsImages, 'after recovery, Terraform would change an image');
  judge.hold(8, terraform.guard()(), 'after recovery, the module refuses to apply');
  if (changes.length > 0) await actors.make({ kind: 'apply', target: 0, savedFor: 0 });
  for (const { service, cluster } of targets)
    if (service?.desired === 0) sim.update({ cluster, desiredCount: 2 }, service.name);
  for (const { service } of targets) if (service) service.isAwaited = false;
  await sim.clock.sleep(25_000);
}

/** CodeDeploy takes one deployment at a time, and a refusal says to stop the one that is under way. */
async function stopStuckCodeDeploys(sim, targets) {
  for (const { service } of targets) {
    const deploymentId = service?.primary.externalId;
    if (sim.world.codeDeployments.get(deploymentId)?.info.status !== 'InProgress') continue;
    sim.aws.call('StopDeployment', { deploymentId, autoRollbackEnabled: true });
  }
  await sim.clock.sleep(5000);
}

/** ECS takes five deployments of a service at a time. */
async function stopNewestDeployments(sim, targets) {
  for (const { cluster, service } of targets) {
    const { serviceDeployments } = sim.aws.call('ListServiceDeployments', {
      cluster,
      service: service.name,
      status: ['IN_PROGRESS'],
    });
    for (const { serviceDeploymentArn } of serviceDeployments)
      sim.aws.call('StopServiceDeployment', { serviceDeploymentArn });
  }
  await sim.clock.sleep(20_000);
}
