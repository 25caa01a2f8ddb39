import { isFault } from '../../aws/errors.ts';
import { SECOND } from '../../clock.ts';
import { messageOf, Refusal } from '../../errors.ts';
import { parseArn } from '../../model/arn.ts';
import { present, unique } from '../../model/collections.ts';
import { parameterNameIn, type Parameter } from '../../model/image/parameter.ts';
import { logNameOf, unreadableLog } from '../../model/log/deploy-log.ts';
import type { Register } from '../../model/log/register.ts';
import type { Listing } from '../../model/log/targets.ts';
import { warning, type Note } from '../../model/text/words.ts';
import { valuesOf } from '../../settings/target.ts';
import type { Settings, Target } from '../../settings/types.ts';
import type { Context } from '../state/context.ts';
import { briefly } from '../turns/turn.ts';

/** AWS gives no bound. */
export const READS_LAG_BY = 2 * SECOND;

export interface ReadParameter {
  name: string;
  current: Parameter | undefined;
  register?: Register;
  /** What the run would change in the log's list of targets. */
  listing?: Listing;
  /** That list has none of the run's targets. */
  doubt?: Note;
}

export type ReadLogs = Map<string, Omit<ReadParameter, 'current'>>;

/** A parameter's deploy log, if the run is to use one. One that is yet to be created is at version 0. */
export async function readLog(
  context: Context,
  { mode, deployLog }: Settings,
  parameter: string,
): Promise<Register | undefined> {
  const { aws, report } = context;
  if (deployLog === 'false') return undefined;
  const isFreezing = mode === 'freeze' || mode === 'unfreeze';
  const isRequired = isFreezing || (deployLog === 'true' && mode === 'deploy');
  try {
    const reading = aws.deployLogs.read(parameter);
    const stored = await (mode === 'rollback' ? briefly(context, reading) : reading);
    if (stored.kind === 'log') return stored.version > 0 || isFreezing || deployLog === 'true' ? stored : undefined;
    const text = unreadableLog(logNameOf(parameter), stored.kind);
    // A log that cannot be read may hold a freeze.
    if (isRequired || (stored.kind === 'newer' && mode === 'deploy')) throw new Refusal(text);
    report({ kind: 'note', note: warning(text) });
  } catch (error) {
    // Most roles have never been given the log.
    if (!isRequired && deployLog === 'auto' && isFault(error, 'denied', 'refused')) {
      if (error.action === 'ssm:GetParameter') return undefined;
    }
    if (isRequired || mode === 'deploy') throw error;
    report({ kind: 'note', note: warning(`Going on without the deploy log: ${messageOf(error)}`) });
  }
  return undefined;
}

/** A target's logs, by the name or ARN that was given for each parameter. */
export async function readLogs(context: Context, settings: Settings, target: Target): Promise<ReadLogs> {
  const entries = unique(valuesOf(target.parameter)).map(async (given) => {
    // An ARN does not show whether a name of one level starts with a slash.
    const name = parseArn(given) ? ((await context.aws.parameters.get(given))?.name ?? parameterNameIn(given)) : given;
    return [given, { name, register: await readLog(context, settings, name) }] as const;
  });
  return new Map(await Promise.all(entries));
}

/** For a moment after a run has ended, a read of ECS or SSM may still show what was there before its last writes. */
export async function letReadsCatchUp(
  { aws, clock }: Context,
  logs: readonly Pick<ReadParameter, 'register'>[],
): Promise<void> {
  const lastEnd = Math.max(0, ...present(logs.map(({ register }) => register?.log.last?.ended)).map(Date.parse));
  const left = Math.min(READS_LAG_BY, lastEnd + READS_LAG_BY - aws.now());
  if (left > 0) await clock.sleep(left);
}
