import { isDeepStrictEqual } from 'node:util';
import type { Updated } from '../../aws/deploy-logs.ts';
import { messageOf, Refusal } from '../../errors.ts';
import { shortName } from '../../model/arn.ts';
import { present, unique, withoutUndefined } from '../../model/collections.ts';
import {
  describeFreeze,
  describeRun,
  EMPTY_LOG,
  isLive,
  logNameOf,
  type DeployLog,
  type Freeze,
} from '../../model/log/deploy-log.ts';
import { lossesIn } from '../../model/log/register.ts';
import type { RunResult, TargetResult } from '../../model/result.ts';
import { joined, mention, say } from '../../model/text/cure.ts';
import { listed, sentence, warning, type Note } from '../../model/text/words.ts';
import type { Settings } from '../../settings/types.ts';
import { forAll } from '../plan/for-all.ts';
import { doubtsOf, type Observed } from '../plan/observe.ts';
import type { Context } from '../state/context.ts';
import { beforeWriting } from './before-writing.ts';
import { runResult } from './result.ts';

/** `freeze` and `unfreeze`. They change the deploy logs, and nothing else. */
export async function freeze(context: Context, settings: Settings): Promise<RunResult> {
  const { aws } = context;
  const all = await beforeWriting(context, settings, (found) =>
    forAll(found, (observed) => requireParameters(observed, settings)),
  );
  const run = context.run();
  const entryOfRun: Freeze = { at: run.started, by: run.by, reason: run.reason, url: run.url };
  const wanted = settings.mode === 'freeze' ? entryOfRun : undefined;
  const lifted = new Map<string, Freeze | undefined>();
  // It writes even where nothing seems to change: only a write that counts shows that the read was not stale.
  const write = async (name: string): Promise<Updated> => {
    const change = (log: DeployLog): DeployLog => {
      // A write whose reply was lost finds its own freeze.
      if (!isDeepStrictEqual(log.freeze, withoutUndefined(entryOfRun))) lifted.set(name, log.freeze);
      return { ...log, freeze: wanted, unfrozen: !wanted && log.freeze ? entryOfRun : undefined };
    };
    if (settings.dryRun) return { log: change((await aws.deployLogs.reread(name)).log), dropped: [] };
    return aws.deployLogs.update(name, change, { creates: wanted !== undefined });
  };
  const writes = new Map(unique(all.flatMap(namesOf)).map((name) => [name, write(name)]));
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
      const notes = doubtsOf(observed);
      for (const { name, register } of observed.parameters.values()) {
        const { log = EMPTY_LOG, dropped = [] } = (await writes.get(name)) ?? {};
        notes.push(...lossesIn(name, dropped, log, run.id));
        if (!wanted) continue;
        notes.push(...notesOnFreezing(name, log, register?.version === 0 && !settings.dryRun, aws.now()));
        const earlier = lifted.get(name);
        if (earlier) notes.push(warning(`Deploys were already ${sentence(describeFreeze(earlier))} ${REPLACES}`));
      }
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
        message: messageFor(target.label, wanted, present(namesOf(observed).map((name) => lifted.get(name)))[0]),
        freeze: wanted,
      };
    } catch (error) {
      const message = `${target.label} may not be ${wanted ? 'frozen' : 'unfrozen'}: ${messageOf(error)}`;
      return { ...entry, notes: [], status: 'failed', cause: 'refused', message };
    }
  });
  const result = runResult(await Promise.all(results));
  if (result.status === 'frozen')
    return {
      ...result,
      message: say`${result.message} The freeze is kept beside ${listed([...writes.keys()])}. ${STILL_POSSIBLE}`,
    };
  // One target's own message says what was lifted.
  const freezes = result.status === 'unfrozen' && all.length > 1 ? present([...lifted.values()]) : [];
  const were = unique(freezes.map((each) => `Deploys were ${sentence(describeFreeze(each))}`));
  return { ...result, message: joined([result.message, ...were]) };
}

const REPLACES = 'This freeze replaces that one, so one unfreeze lifts both.';

// No command to paste: run where nothing is rolling out, it would take a healthy service back.
const STILL_POSSIBLE = say`It does not stop a rollout that has begun. Only ${mention('rollback')} does.`;

const namesOf = ({ parameters }: Observed): string[] => unique([...parameters.values()].map(({ name }) => name));

/** A freeze beside a parameter that no deploy uses would stop nothing. */
function requireParameters(observed: Observed, { mode }: Settings): Observed {
  const entries = [...observed.parameters.values()];
  if (entries.length === 0)
    throw new Refusal('A freeze is kept beside the parameter that deploys record in. Set ssm-parameter.');
  const missing = entries.find(({ current, register }) => !current && !(mode === 'unfreeze' && register?.version));
  if (missing) throw new Refusal(`${missing.name} does not exist, so no deploy records there. Check ssm-parameter.`);
  return observed;
}

function notesOnFreezing(parameter: string, { claims }: DeployLog, isCreated: boolean, now: number): Note[] {
  const created = `${logNameOf(parameter)} did not exist and was created. A deploy whose role may not read it will not see the freeze.`;
  const underWay = claims
    .filter((claim) => isLive(claim, now))
    .map(({ run }) => `It does not stop ${describeRun(run)}, if that has begun a task or an update.`);
  return [...(isCreated ? [created] : []), ...underWay].map(warning);
}

function messageFor(label: string, wanted: Freeze | undefined, lifted: Freeze | undefined): string {
  if (wanted) return `${label} is ${sentence(describeFreeze(wanted))}`;
  return lifted
    ? `${label} takes deploys again. It was ${sentence(describeFreeze(lifted))}`
    : `${label} was not frozen.`;
}
