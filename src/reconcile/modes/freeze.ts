import { messageOf, Refusal } from '../../errors.ts';
import { shortName } from '../../model/arn.ts';
import { unique } from '../../model/collections.ts';
import {
  describeFreeze,
  describeRun,
  isLive,
  logNameOf,
  type DeployLog,
  type Freeze,
} from '../../model/log/deploy-log.ts';
import { listed, sentence, warning, type Note } from '../../model/text/words.ts';
import type { Settings } from '../../settings/types.ts';
import { forAll } from '../plan/for-all.ts';
import type { Observed } from '../plan/observe.ts';
import type { Context } from '../state/context.ts';
import { beforeWriting } from './before-writing.ts';
import { runResult, type RunResult, type TargetResult } from './result.ts';

/** `freeze` and `unfreeze`. They change the deploy logs, and nothing else. */
export async function freeze(context: Context, settings: Settings): Promise<RunResult> {
  const { aws } = context;
  const all = await beforeWriting(context, settings, (found) =>
    forAll(found, (observed) => requireParameters(observed, settings)),
  );
  const run = context.run();
  const wanted: Freeze | undefined =
    settings.mode === 'freeze' ? { at: run.started, by: run.by, reason: run.reason, url: run.url } : undefined;
  const change = (log: DeployLog): DeployLog | undefined =>
    settings.dryRun || (!wanted && !log.freeze) ? undefined : { ...log, freeze: wanted };
  const writes = new Map(unique(all.flatMap(namesOf)).map((name) => [name, aws.deployLogs.update(name, change)]));
  await Promise.allSettled(writes.values());

  const results = all.map(async (observed): Promise<TargetResult> => {
    const { target, live, base } = observed;
    const entry = {
      target: target.label,
      inSync: false,
      cluster: live && shortName(target.cluster),
      service: live && shortName(live.target.name),
      family: base.family,
    };
    try {
      const logs = await Promise.all(namesOf(observed).map(async (name) => writes.get(name)));
      const notes = wanted ? notesOnFreezing(observed, logs, aws.now(), settings.dryRun) : [];
      for (const note of notes) context.report({ kind: 'note', subject: target.label, note });
      if (settings.dryRun)
        return {
          ...entry,
          notes,
          status: 'planned',
          message: 'Dry run: nothing was written.',
          steps: [`${wanted ? 'Freeze' : 'Unfreeze'} ${listed(namesOf(observed))}`],
        };
      return {
        ...entry,
        notes,
        status: wanted ? 'frozen' : 'unfrozen',
        message: messageFor(observed, wanted),
        freeze: wanted,
      };
    } catch (error) {
      const message = `${target.label} may not be ${wanted ? 'frozen' : 'unfrozen'}: ${messageOf(error)}`;
      return { ...entry, notes: [], status: 'failed', cause: 'refused', message };
    }
  });
  const result = runResult(await Promise.all(results));
  return result.status === 'frozen' ? { ...result, message: `${result.message} ${STILL_POSSIBLE}` } : result;
}

const STILL_POSSIBLE = 'That does not stop a rollout that has begun. To stop one, run mode: rollback.';

const namesOf = ({ parameters }: Observed): string[] => unique([...parameters.values()].map(({ name }) => name));

/** A freeze beside a parameter that no deploy uses would stop nothing. */
function requireParameters(observed: Observed, { mode }: Settings): Observed {
  const entries = [...observed.parameters.values()];
  if (entries.length === 0)
    throw new Refusal('A freeze is kept beside the parameter that deploys record in. Set ssm-parameter.');
  const missing = entries.find(({ current, log }) => !current && !(mode === 'unfreeze' && log?.exists));
  if (missing) throw new Refusal(`${missing.name} does not exist, so no deploy records there. Check ssm-parameter.`);
  return observed;
}

function notesOnFreezing(
  { parameters }: Observed,
  logs: (DeployLog | undefined)[],
  now: number,
  isDryRun: boolean,
): Note[] {
  const created = [...parameters.values()].filter(({ log }) => !log?.exists && !isDryRun);
  const underWay = logs.flatMap((log) => log?.claims.filter((claim) => isLive(claim, now)) ?? []);
  return [
    ...created.map(
      ({ name }) =>
        `${logNameOf(name)} did not exist and was created. A deploy whose role may not read it will not see the freeze.`,
    ),
    ...underWay.map(({ run }) => `It does not stop ${describeRun(run)}, which is under way.`),
  ].map(warning);
}

function messageFor({ target, parameters }: Observed, wanted: Freeze | undefined): string {
  if (wanted) return `${target.label} is ${sentence(describeFreeze(wanted))}`;
  const lifted = [...parameters.values()].find(({ log }) => log?.freeze)?.log?.freeze;
  return lifted
    ? `${target.label} takes deploys again. It was ${sentence(describeFreeze(lifted))}`
    : `${target.label} was not frozen.`;
}
