import { messageOf } from '../errors.ts';
import { sentence, shortened, warning } from '../model/text/words.ts';
import type { Reporter } from './events.ts';
import { isDenied, runUrlOf, withGitHub, type Common, type GitHubAccess, type Rest } from './github.ts';

const OURS = 'ecs-reconcile';

type Repos = Rest['repos'];

export interface GitHubSetting extends GitHubAccess {
  environment: string;
  report: Reporter;
}

/** Mirrors a run in GitHub Deployments. Nothing here can fail a deploy: trouble is one warning. */
export class GitHubDeployment {
  private hasWarned = false;

  constructor(private readonly setting: GitHubSetting) {}

  /** Gives the new deployment's id; nothing if that failed, or the job's `environment:` has made one. */
  begin(): Promise<number | undefined> {
    return this.attempt(async (repos, common) => {
      const { environment, env } = this.setting;
      if (!env.GITHUB_SHA) throw new Error('it needs GITHUB_SHA');
      if (await this.jobHasOne(repos, common)) return undefined;
      const { data } = await repos.createDeployment({
        ...common,
        ref: env.GITHUB_SHA,
        environment,
        description: 'Deploy to Amazon ECS',
        payload: { source: OURS },
        // GitHub's defaults would merge the default branch in, and demand that every check has passed.
        auto_merge: false,
        required_contexts: [],
      });
      if (!('id' in data)) throw new Error(data.message);
      return data.id;
    });
  }

  async setState(
    id: number,
    state: 'in_progress' | 'inactive' | 'success' | 'failure',
    description: string,
  ): Promise<void> {
    const status = { deployment_id: id, state, log_url: this.runUrl, description: shortened(description, 140) };
    await this.attempt((repos, common) => repos.createDeploymentStatus({ ...common, ...status }));
  }

  private get runUrl(): string | undefined {
    return runUrlOf(this.setting.env);
  }

  /** The job's own deployment is unfinished, and its status links to this run. */
  private async jobHasOne(repos: Repos, common: Common): Promise<boolean> {
    const { data: recent } = await repos.listDeployments({
      ...common,
      environment: this.setting.environment,
      per_page: 20,
    });
    const foreign = recent.filter(({ payload }) => typeof payload !== 'object' || payload?.source !== OURS);
    const checks = foreign.map(async ({ id }) => {
      const {
        data: [status],
      } = await repos.listDeploymentStatuses({ ...common, deployment_id: id, per_page: 1 });
      const isOpen = status && ['in_progress', 'queued', 'pending', 'waiting'].includes(status.state);
      return isOpen && [status.log_url, status.target_url].some((url) => `${url}/`.startsWith(`${this.runUrl}/`));
    });
    return (await Promise.all(checks)).includes(true);
  }

  private async attempt<T>(work: (repos: Repos, common: Common) => Promise<T>): Promise<T | undefined> {
    const { report } = this.setting;
    try {
      return await withGitHub(this.setting, ({ repos }, common) => work(repos, common));
    } catch (error) {
      const text = `Could not report to GitHub Deployments: ${sentence(messageOf(error))}${isDenied(error) ? ' Give the job "deployments: write".' : ''}`;
      if (!this.hasWarned) report({ kind: 'note', note: warning(text) });
      this.hasWarned = true;
      return undefined;
    }
  }
}
