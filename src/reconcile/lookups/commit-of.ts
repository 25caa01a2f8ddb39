import { present } from '../../model/collections.ts';
import { imageKey, type DeployLog, type Run } from '../../model/log/deploy-log.ts';
import type { Context } from '../state/context.ts';

/** The commit that an image was deployed from, as far as the log knows. */
export async function commitOf(
  { aws }: Context,
  parameter: string,
  log: DeployLog,
  image: string | undefined,
): Promise<Pick<Run, 'commit' | 'repository'>> {
  const runsIn = ({ deployed, claims }: DeployLog): Run[] =>
    present([deployed, ...claims])
      .filter((entry) => image !== undefined && imageKey(entry) === image)
      .map((entry) => ('run' in entry ? entry.run : entry))
      .filter(({ commit }) => commit);
  const fromHistory = async (): Promise<Run | undefined> => {
    const history = await aws.extras.attempt("to find an image's commit", parameter, () =>
      aws.deployLogs.history(parameter),
    );
    return history?.flatMap(runsIn).at(-1);
  };
  const { commit, repository } = runsIn(log).at(-1) ?? (log.last && image ? await fromHistory() : undefined) ?? {};
  return { commit, repository };
}
