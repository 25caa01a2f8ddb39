import type { DeployLog, Run } from '../../model/log/deploy-log.ts';
import type { Context } from '../state/context.ts';

/** The commit that a value was deployed from, as far as the log knows. */
export async function commitOf(
  { aws }: Context,
  parameter: string,
  log: DeployLog,
  value: string | undefined,
): Promise<Pick<Run, 'commit' | 'repository'>> {
  const runsIn = ({ deployed, claims }: DeployLog): Run[] =>
    [...(deployed ? [{ run: deployed, value: deployed.value }] : []), ...claims]
      .filter((item) => value !== undefined && item.value === value && item.run.commit)
      .map(({ run }) => run);
  const fromHistory = async (): Promise<Run | undefined> => {
    const history = await aws.extras.attempt("to find an image's commit", parameter, () =>
      aws.deployLogs.history(parameter),
    );
    return history?.flatMap(runsIn).at(-1);
  };
  const { commit, repository } =
    runsIn(log).at(-1) ?? (log.last && value !== undefined ? await fromHistory() : undefined) ?? {};
  return { commit, repository };
}
