import { latestOf, tagIn } from './estate.ts';
import { isBadImage } from './judge-turns.ts';

const FAILING = ['failed', 'out-of-sync', 'reverted', 'superseded'];

/**
 * Runs each cure that the round's results name, as it is named. One that others have written after is out of date. Where
 * a result offers several, as running one puts the others out of date, the seed picks.
 */
export async function followCures({ sim, ledger, random, count, targets }, judge, runs, perform) {
  const named = runs.flatMap((run) => (run.result.cures ?? []).map((cure) => ({ run, cure, place: random() })));
  for (const [index, { run, cure }] of named.sort((a, b) => a.place - b.place).entries()) {
    const target = run.targets.find(({ label }) => label === cure.target.split('/').at(-1));
    // It is for a parameter that is the right one, which that of the simulation is not.
    if (cure.inputs?.override === 'parameter') continue;
    // The person of estate.ts has passed that pause by now. play.ts runs `continue` for the others.
    if (cure.mode === 'continue' && !target.service?.primary.pause) continue;
    const touched = cure.mode ? [target] : run.targets;
    if (
      touched.some((item) =>
        ledger.foreignWrites(run, item).some((at) => at > ledger.lastSight(run, item, 'DescribeServices')),
      )
    )
      continue;

    // No one runs the next command before AWS's reads show the last one's writes.
    await sim.clock.sleep(ledger.readLag);
    const name = `${run.name}-cure${index}`;
    const group = ledger.groupOf(target);
    const before = { isSteady: isSteady(sim, group), recorded: sim.value(target.parameter) };
    const inputs = { ...plainInputs(run, cure, target), ...cure.inputs, reason: name };
    const again = cure.mode
      ? {
          mode: cure.mode,
          targets: targets.filter((item) => group.includes(item)),
          waits: true,
          tasks: [],
          tag: cure.inputs?.['image-tag'],
        }
      : { ...run, mishap: undefined };
    const { result } = await perform({ ...again, name, inputs });
    const entry = result.targets.find((item) => item.target.split('/').at(-1) === target.label);
    count(`cure: ${cure.mode ?? JSON.stringify(cure.inputs)}`);
    judge.hold(
      7,
      hasWorked(cure, entry, result, before),
      `the cure of ${run.name}, ${JSON.stringify(cure)}, did not work: ${entry.message}`,
    );
  }
}

const plainInputs = (run, { mode }, { label }) => (mode ? { ...run.plainInputs, mode, only: label } : run.inputs);

function isSteady(sim, group) {
  const services = group.flatMap(({ service }) => service ?? []);
  const definitions =
    services.length > 0
      ? services.map(({ primary }) => primary.definition)
      : group.map(({ family }) => latestOf(sim, family));
  const tags = definitions.map(tagIn);
  return services.every(({ primary }) => primary.rolloutState === 'COMPLETED') && new Set(tags).size <= 1;
}

function hasWorked({ mode, inputs }, { status, cause, message, attemptedImage }, result, before) {
  // The deploy itself may still fail, but not for what the override was to pass over.
  if (!mode) return cause !== { freeze: 'frozen', 'older-commit': 'older-commit' }[inputs.override];
  if (!FAILING.includes(status)) return true;
  // A run that was told not to wait has recorded it, and no later run can know that it is bad.
  const isToRecorded = mode === 'rollback' && attemptedImage?.endsWith(`:${before.recorded}`);
  if (isToRecorded && isBadImage(before.recorded)) return cause !== 'refused';
  // A known limit: a rollback stops a deployment of CodeDeploy only where that alone takes its whole family back.
  if (mode === 'rollback')
    return result.targets.some((item) => /CodeDeploy runs one deployment at a time/.test(item.message));
  // It has recorded what a person deployed. Only a deploy gets a service off a revision that is deregistered.
  if (mode === 'sync' && /which is deregistered\. Deploy/.test(message)) return true;
  // It is named for when the services are steady, the other user of a revision is gone, or the claim has expired.
  return mode === 'sync' && (!before.isSteady || /stays registered, since|If that run has died/.test(message));
}
