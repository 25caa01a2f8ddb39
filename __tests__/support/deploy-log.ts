import { PARAMETER, REPO } from './account.ts';

export const DEPLOY_LOG = `${PARAMETER}.deploys`;
export const RUN = {
  id: 'run-1',
  mode: 'deploy',
  by: 'deploy-bot',
  url: 'https://github.com/example/api/actions/runs/1',
  started: '2020-01-01T00:00:00Z',
};

export const fromNow = (seconds) => new Date(Date.now() + seconds * 1000).toISOString();

/** The text of a deploy log, idle unless `fields` says otherwise. */
export const log = (fields) =>
  JSON.stringify({ format: 'ecs-reconcile/deploy-log', version: 1, state: 'idle', ...fields });

/** The text of a deploy log that `RUN` has open for another hour. */
export const claim = (state, value, fields) => log({ state, value, expires: fromNow(3600), run: RUN, ...fields });

/** Makes a deploy's writes up to its verdict, and lets the test choose when and how it ends. */
export async function startRollout(runner, tag) {
  const { tags, containerDefinitions, taskDefinitionArn: before, executionRoleArn } = runner.latest();
  runner.put(claim('rolling', tag), DEPLOY_LOG);
  const containers = [{ ...containerDefinitions[0], image: `${REPO}:${tag}` }];
  const taskDefinition = runner.register({ tags, executionRoleArn, containerDefinitions: containers });
  runner.update({ taskDefinition });
  await runner.untilSteady();
  return {
    async succeed() {
      runner.put(tag);
      runner.put(log(), DEPLOY_LOG);
    },
    async goBack() {
      runner.update({ taskDefinition: before });
      await runner.untilSteady();
      runner.aws.call('DeregisterTaskDefinition', { taskDefinition });
      runner.put(log(), DEPLOY_LOG);
    },
  };
}
