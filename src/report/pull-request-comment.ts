import { createHash } from 'node:crypto';
import { SECOND, untilAborted, type Clock } from '../clock.ts';
import { messageOf } from '../errors.ts';
import { notice, sentence, warning, type Note } from '../model/words.ts';
import type { RunResult } from '../reconcile/modes/result.ts';
import { MODES } from '../settings/modes.ts';
import type { Settings } from '../settings/types.ts';
import type { Reporter } from './events.ts';
import { summaryOf } from './summary.ts';

const ANSWER_WITHIN = 15 * SECOND;
/** GitHub refuses a comment of over 65,536 characters. */
const MOST_BYTES = 64_000;

const NO_RIGHT =
  ' Give the job "pull-requests: write". A pull request from a fork gets a read-only token, so it has only the job\'s summary.';

type Outcome = RunResult & { notes: string[]; comparison?: string[][] };

/** Keeps the run's summary in one comment. Nothing here can fail a run: trouble is one warning. */
export async function commentOnPullRequest(
  { commentSubject, github, mode, dryRun }: Settings,
  outcome: Outcome,
  { env, clock, report }: { env: NodeJS.ProcessEnv; clock: Clock; report: Reporter },
): Promise<void> {
  // One step can then be a dry run on a pull request, and the deploy itself on a push.
  if (!commentSubject || (MODES[mode].writes && !dryRun)) return;
  const note = await clock
    .limit(ANSWER_WITHIN, ({ signal }) =>
      untilAborted(post(commentSubject, github.token ?? env.GITHUB_TOKEN, outcome, env), signal),
    )
    .catch((error: unknown) => {
      const isDenied = [401, 403, 404].includes((error as { status?: number }).status ?? 0);
      return warning(`Could not comment on the pull request: ${sentence(messageOf(error))}${isDenied ? NO_RIGHT : ''}`);
    });
  if (note) report({ kind: 'note', note });
}

async function post(
  subject: string,
  token: string | undefined,
  outcome: Outcome,
  env: NodeJS.ProcessEnv,
): Promise<Note | undefined> {
  const { context, getOctokit } = await import('@actions/github');
  const { pull_request: pull, issue } = context.payload;
  const number = pull?.number ?? (issue?.pull_request ? issue.number : undefined);
  if (number === undefined) return notice('No pull request started this run, so there is no comment.');
  if (!token) throw new Error('it needs github-token');

  const step = JSON.stringify([context.workflow, context.job, context.action, subject]);
  const marker = `<!-- ecs-reconcile ${createHash('sha256').update(step).digest('hex').slice(0, 16)} -->`;
  const runUrl = `${context.serverUrl}/${env.GITHUB_REPOSITORY}/actions/runs/${context.runId}`;
  const body = [
    marker,
    summaryOf(outcome, outcome.notes, outcome.comparison, MOST_BYTES),
    // A later run that fails early leaves this comment as it is, so it says which commit it is about.
    `From [this run](${runUrl}) on ${pull?.head?.sha ?? context.sha}.`,
  ].join('\n\n');

  const { rest, paginate } = getOctokit(token, { baseUrl: context.apiUrl });
  const thread = { ...context.repo, issue_number: number };
  const all = await paginate(rest.issues.listComments, { ...thread, per_page: 100 });
  const marked = all.filter((item) => item.body?.startsWith(marker));
  // Anyone can paste the marker. A job's token writes as a bot, and cannot ask who it is; a person's token can.
  let ours = marked.find(({ user }) => user?.type === 'Bot');
  if (!ours && marked.length > 0) {
    const self = await rest.users.getAuthenticated().catch(() => undefined);
    ours = self && marked.find(({ user }) => user?.login === self.data.login);
  }
  if (ours) await rest.issues.updateComment({ ...context.repo, comment_id: ours.id, body });
  else await rest.issues.createComment({ ...thread, body });
  return undefined;
}
