import { execFile } from 'node:child_process';
import { SECOND, type Clock } from '../clock.ts';
import { messageOf } from '../errors.ts';
import type { CommitOrder, Context } from '../reconcile/state/context.ts';
import { withGitHub } from '../report/github.ts';

type Compare = Context['compareCommits'];

const ANSWER_WITHIN = 10 * SECOND;
const ORDERS = { behind: 'older', ahead: 'same-or-newer', identical: 'same-or-newer', diverged: 'diverged' } as const;

/** Many targets ask about the same two commits. */
function askedOnce(compare: Compare): Compare {
  const answers = new Map<string, Promise<CommitOrder>>();
  return (ours, theirs) => {
    const answer =
      answers.get(ours + theirs) ??
      compare(ours, theirs).catch((error: unknown) => ({ is: 'unknown' as const, why: messageOf(error) }));
    answers.set(ours + theirs, answer);
    return answer;
  };
}

export function compareOnGitHub(env: NodeJS.ProcessEnv, clock: Clock, token: string | undefined): Compare {
  return askedOnce((ours, theirs) =>
    withGitHub({ env, clock, token }, async ({ repos }, common) => {
      const { data } = await repos.compareCommitsWithBasehead({
        ...common,
        basehead: `${theirs}...${ours}`,
        per_page: 1,
      });
      return { is: ORDERS[data.status] };
    }),
  );
}

export function compareInGit(cwd: string, env: NodeJS.ProcessEnv, clock: Clock): Compare {
  /** Gives what it printed, or nothing if git says no. */
  const git = (...args: string[]): Promise<string | undefined> =>
    clock.limit(
      ANSWER_WITHIN,
      ({ signal }) =>
        new Promise((resolve, reject) => {
          execFile('git', args, { cwd, env, signal }, (error, stdout) => {
            if (!error || error.code === 1) resolve(error ? undefined : stdout.trim());
            else reject(new Error('git does not have both commits here. Run git fetch in the repository'));
          });
        }),
    );
  const isAncestor = async (first: string, second: string): Promise<boolean> =>
    (await git('merge-base', '--is-ancestor', first, second)) !== undefined;
  return askedOnce(async (ours, theirs) => {
    if (await isAncestor(theirs, ours)) return { is: 'same-or-newer' };
    if (await isAncestor(ours, theirs)) return { is: 'older' };
    // A shallow clone may have both commits, and not what lies between them.
    if ((await git('rev-parse', '--is-shallow-repository')) !== 'true') return { is: 'diverged' };
    return { is: 'unknown', why: 'this clone is shallow. Run git fetch --unshallow in the repository' };
  });
}
