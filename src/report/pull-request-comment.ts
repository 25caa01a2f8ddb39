import { createHash } from 'node:crypto';
import { SECOND } from '../clock.ts';
import { messageOf } from '../errors.ts';
import { notice, sentence, warning, type Note } from '../model/text/words.ts';
import { MODES } from '../settings/modes.ts';
import type { Settings } from '../settings/types.ts';
import type { Reporter } from './events.ts';
import { isDenied, runUrlOf, withGitHub, type Common, type GitHubAccess, type Rest } from './github.ts';
import type { RunReport } from './run-report.ts';
import { summaryOf } from './summary.ts';

const ANSWER_WITHIN = 15 * SECOND;
const PER_PAGE = 100;
/** GitHub refuses a comment of over 65,536 characters. */
const MOST_BYTES = 64_000;

const NO_RIGHT =
  ' Give the job "pull-requests: write". A pull request from a fork gets a read-only token, so it has only the job\'s summary.';

/** Keeps the run's summary in one comment. Nothing here can fail a run: trouble is one warning. */
export async function commentOnPullRequest(
  { commentSubject, github, mode, dryRun }: Settings,
  outcome: RunReport,
  { env, clock, report }: Omit<GitHubAccess, 'token'> & { report: Reporter },
): Promise<void> {
  // One step can then be a dry run on a pull request, and the deploy itself on a push.
  if (!commentSubject || (MODES[mode].writes && !dryRun)) return;
  const note = await post(commentSubject, outcome, { env, clock, token: github.token }).catch((error: unknown) =>
    warning(`Could not comment on the pull request: ${sentence(messageOf(error))}${isDenied(error) ? NO_RIGHT : ''}`),
  );
  if (note) report({ kind: 'note', note });
}

async function post(subject: string, outcome: RunReport, access: GitHubAccess): Promise<Note | undefined> {
  const { context } = await access.clock.limit(ANSWER_WITHIN, () => import('@actions/github'));
  const { pull_request: pull, issue } = context.payload;
  const number = pull?.number ?? (issue?.pull_request ? issue.number : undefined);
  if (number === undefined) return notice('No pull request started this run, so there is no comment.');

  const step = JSON.stringify([context.workflow, context.job, context.action, subject]);
  const marker = `<!-- ecs-reconcile ${createHash('sha256').update(step).digest('hex').slice(0, 16)} -->`;
  const body = [
    marker,
    summaryOf(outcome, MOST_BYTES),
    // A later run that fails early leaves this comment as it is, so it says which commit it is about.
    `From [this run](${runUrlOf(access.env)}) on ${pull?.head?.sha ?? context.sha}.`,
  ].join('\n\n');

  const write = async (rest: Rest, common: Common): Promise<void> => {
    const id = await findOwnComment(rest, common, number, marker);
    if (id === undefined) await rest.issues.createComment({ ...common, issue_number: number, body });
    else await rest.issues.updateComment({ ...common, comment_id: id, body });
  };
  await withGitHub(access, write, ANSWER_WITHIN);
  return undefined;
}

async function findOwnComment(rest: Rest, common: Common, number: number, marker: string): Promise<number | undefined> {
  const marked = [];
  // Octokit's paginator would drop the signal that limits the time.
  for (let page = 1, hasMore = true; hasMore; page++) {
    const { data } = await rest.issues.listComments({ ...common, issue_number: number, per_page: PER_PAGE, page });
    marked.push(...data.filter(({ body }) => body?.startsWith(marker)));
    hasMore = data.length === PER_PAGE;
  }
  // Anyone can paste the marker. A job's token writes as a bot, and cannot ask who it is; a person's token can.
  const byBot = marked.find(({ user }) => user?.type === 'Bot');
  if (byBot || marked.length === 0) return byBot?.id;
  const self = await rest.users.getAuthenticated({ request: common.request }).catch(() => undefined);
  return self && marked.find(({ user }) => user?.login === self.data.login)?.id;
}
