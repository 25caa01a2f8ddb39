import { PARAMETER } from './account.ts';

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

const isOfLog = (operation) => (call) => call.operation === operation && call.input.Name.endsWith('.deploys');
export const [isLogRead, isLogWrite] = [isOfLog('GetParameter'), isOfLog('PutParameter')];

/** Like `open`, with a deploy log for `api`. */
export const loggedOn = (open) => async (service, options) => {
  const account = await open(service, options);
  account.addLog();
  return account;
};
