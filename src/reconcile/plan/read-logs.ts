import { isFault } from '../../aws/errors.ts';
import { messageOf, Refusal } from '../../errors.ts';
import { logNameOf, unreadableLog, type DeployLog } from '../../model/log/deploy-log.ts';
import type { Parameter } from '../../model/image/parameter.ts';
import { warning } from '../../model/text/words.ts';
import type { Settings } from '../../settings/types.ts';
import type { Context } from '../state/context.ts';

export interface ReadParameter {
  name: string;
  current: Parameter | undefined;
  log?: DeployLog & { exists: boolean };
}

/** A parameter's deploy log, if the run is to use one. One that is yet to be created has `exists` false. */
export async function readLog(
  { aws, report }: Context,
  { mode, deployLog }: Settings,
  parameter: string,
): Promise<ReadParameter['log']> {
  if (deployLog === 'false') return undefined;
  const isFreezing = mode === 'freeze' || mode === 'unfreeze';
  const isRequired = isFreezing || (deployLog === 'true' && mode === 'deploy');
  try {
    const stored = await aws.deployLogs.read(parameter);
    if (stored.kind === 'log') {
      const exists = stored.version > 0;
      return exists || isFreezing || deployLog === 'true' ? { ...stored.log, exists } : undefined;
    }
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

/** After a wait, reads again the logs that the target was found to have. */
export async function withFreshLogs<T extends { parameters: Map<string, ReadParameter> }>(
  context: Context,
  settings: Settings,
  observed: T,
): Promise<T> {
  const entries = [...observed.parameters].map(async ([given, entry]) => {
    return [given, { ...entry, log: entry.log && (await readLog(context, settings, entry.name)) }] as const;
  });
  return { ...observed, parameters: new Map(await Promise.all(entries)) };
}
