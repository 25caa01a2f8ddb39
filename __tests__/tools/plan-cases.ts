import { setTimeout as delay } from 'node:timers/promises';
import { REPO } from '../support/account.ts';

const parameterOf = (name) => `/prod/${name}/image-tag`;
const deploy = (tag) => async (runner, name) => {
  const { code, stdout } = await runner.deploy(tag, { service: name, 'ssm-parameter': parameterOf(name) });
  if (code !== 0 && !tag.includes('crash')) throw new Error(stdout);
};

/** Registers a copy on another tag and moves the service to it, as a person or another tool would. */
const byHand =
  (tag, { moves = true, ...fields } = {}) =>
  (runner, name) => {
    const {
      containerDefinitions: [app],
      family,
      tags,
    } = runner.latest(name);
    const containerDefinitions = [{ ...app, image: `${REPO}:${tag}` }];
    const taskDefinition = runner.register({ family, tags, containerDefinitions, ...fields });
    if (moves) runner.update({ taskDefinition }, name);
  };

const exists = (ending) => async (runner, name) => {
  runner.addService({ name, family: `${name}-old` });
  if (!ending) return;
  const { timing } = runner.world;
  const { drain } = timing;
  timing.drain = ending === 'DRAINING' ? 3_600_000 : 0;
  runner.aws.call('DeleteService', { cluster: 'prod', service: name });
  timing.drain = drain;
  await delay(1);
};

const MORE_MEMORY = { definition: { memory: 1024 } };
const MEMORY_NOTICE = ['notice', /^It has 1 real change from what runs\. ~ memory$/];
const UNTRACKED = { definition: { track_latest: false } };
const HARD_CODED = { container: { image: `${REPO}:v1` } };
const STAYS = { lifecycle: { ignore_changes: ['task_definition'] } };
const withSecret = (name) => ({
  secret: true,
  container: { secrets: [{ name: 'KEY', valueFrom: `/prod/${name}/key` }] },
});
const NEW = ['notice', /^It is new\.$/];
const CBD = { lifecycle: { create_before_destroy: true } };
const DAEMON = { scheduling_strategy: 'DAEMON', desired_count: null, launch_type: null };
const scaleTo5 = (runner, name) => runner.update({ desiredCount: 5 }, name);

/**
 * Each case is a parameter, a definition and a service in one configuration. `first` is applied (null: nothing),
 * `beforePlan` happens, `next` is planned, `afterPlan` happens, and the check must find `finds` and nothing else.
 */
export const CASES = {
  'real-change': {
    first: { container: { environment: [{ name: 'TOKEN', value: 'old-s3cret' }] } },
    beforePlan: deploy('v2'),
    next: { container: { environment: [{ name: 'TOKEN', value: 'new-s3cret' }] }, ...MORE_MEMORY },
    finds: [['notice', /^It has 2 real changes from what runs\. ~ memory, ~ app\.environment\.TOKEN$/]],
  },
  'real-change-miss': { beforePlan: deploy('v2'), finds: [] },

  'noise-untracked': {
    first: { definition: { track_latest: false } },
    beforePlan: deploy('v2'),
    finds: [['warning', /^Noise: it is replaced by what already runs.*Set track_latest = true/]],
  },
  untracked: {
    first: UNTRACKED,
    finds: [['warning', /^Its image follows \/prod\/untracked\/image-tag, but track_latest is off/]],
  },
  'untracked-miss': { first: { ...UNTRACKED, ...HARD_CODED, parameter: null }, finds: [] },
  'noise-all-at-once': {
    first: { ...UNTRACKED, ...HARD_CODED },
    beforePlan: deploy('v2'),
    next: {},
    finds: [['warning', /^Noise: (?!.*sync).*Apply track_latest = true alone first/]],
  },
  'noise-lost-tags': {
    async beforePlan(runner, name) {
      byHand('v2', { tags: undefined })(runner, name);
      runner.put('v2', parameterOf(name));
    },
    finds: [['warning', /^Noise: a deploy lost the tags team/]],
  },
  'noise-lost-tags-miss': {
    next: { definition: { tags: { owner: 'ops' } } },
    finds: [['notice', /from what runs\. \+ tags\.owner$/]],
  },
  'noise-failed-deploy': {
    beforePlan: byHand('v2', { moves: false }),
    finds: [['warning', /^Noise: .*latest revision, noise-failed-deploy:2, is not the one that runs.*mode: sync/]],
  },
  'noise-failed-deploy-miss': { beforePlan: deploy('v2-crash'), finds: [] },

  stale: {
    next: MORE_MEMORY,
    afterPlan: deploy('v2'),
    finds: [
      ['error', /off \S+:v2, and put it on \S+:v1\. The plan is stale.*\/prod\/stale\/image-tag records\. Plan again/],
      ['notice', /~ memory, ~ app\.image: \S+:v2 → \S+:v1/],
    ],
  },
  'stale-miss': { afterPlan: deploy('v2'), finds: [] },
  'stale-miss-repository': {
    beforePlan: deploy('v2'),
    next: { repository: 'shop/moved' },
    finds: [['notice', /~ app\.image: \S+:v2 → shop\/moved:v2/]],
  },
  'hard-coded': {
    first: { container: { image: `${REPO}:v1` } },
    beforePlan: deploy('v5'),
    finds: [
      ['error', /off \S+:v5, and put it on \S+:v1\. The image is hard-coded. Build it from the SSM parameter/],
      ['notice', /~ app\.image/],
    ],
  },
  'hard-coded-ignored': {
    first: { ...HARD_CODED, service: STAYS, parameter: null },
    beforePlan: byHand('v2'),
    finds: [
      ['warning', /^The service stays on \S+:v2, but .* latest revision \S+:v1\. The image is hard-coded/],
      ['notice', /~ app\.image/],
    ],
  },
  'no-revision': {
    first: { service: { task_definition: '${aws_ecs_task_definition.no-revision.family}' } },
    finds: [['warning', /^Noise: its task_definition names no revision/]],
  },
  'family-taken': {
    first: null,
    beforePlan: (runner, name) => runner.addService({ name, cluster: 'staging' }),
    finds: [NEW, ['notice', /from the latest revision/], ['warning', /^The family family-taken exists already/]],
  },
  'hard-coded-untracked': {
    first: { container: { image: `${REPO}:v1` }, definition: { track_latest: false }, parameter: null },
    beforePlan: deploy('v2'),
    finds: [
      ['notice', /since it moves to hard-coded-untracked:1.*~ app\.image/],
      ['error', /off \S+:v2, and put it on \S+:v1\. The image is hard-coded/],
    ],
  },
  'parameter-behind': {
    beforePlan: byHand('v2'),
    finds: [
      [
        'warning',
        /\/prod\/parameter-behind\/image-tag names that image.*mode: sync with cluster: prod and service: parameter-behind and ssm-parameter: \/prod\/parameter-behind\//,
      ],
      ['notice', /~ app\.image/],
    ],
  },
  'hard-coded-miss': {
    first: { container: { image: `${REPO}:v1` }, parameter: null },
    next: { container: { image: `${REPO}:v7` }, parameter: null },
    finds: [['notice', /~ app\.image: \S+:v1 → \S+:v7/]],
  },
  rolling: {
    next: MORE_MEMORY,
    afterPlan: byHand('v2-unplaceable'),
    finds: [['error', /A rollout of rolling:2 is under way/], MEMORY_NOTICE],
  },
  'rolling-miss': { afterPlan: byHand('v2-unplaceable'), finds: [] },
  reset: {
    first: { parameter: 'resetting' },
    beforePlan: deploy('v2'),
    finds: [
      ['error', /off \S+:v2, and put it on \S+:v1/],
      ['notice', /~ app\.image/],
      ['error', /would reset \/prod\/reset\/image-tag.*ignore_changes/],
    ],
  },
  'reset-miss': { first: { parameter: 'owned' }, beforePlan: deploy('v2'), finds: [] },

  destroyed: {
    first: { ...withSecret('destroyed'), service: STAYS },
    next: { service: STAYS },
    finds: [
      ['error', /destroys the parameter \/prod\/destroyed\/key .* destroyed:1 still names it.*no new task could start/],
      ['notice', /- app\.secrets\.KEY$/],
    ],
  },
  'destroyed-miss': { first: withSecret('destroyed-miss'), next: {}, finds: [['notice', /- app\.secrets\.KEY$/]] },

  'same-name': {
    first: { service: CBD },
    next: { service: { ...CBD, launch_type: 'EC2' } },
    finds: [['error', /create-before-destroy under the same name, forced by launch_type.*not idempotent.*Rename/]],
  },
  'same-name-miss': {
    first: { service: CBD },
    next: { service: { ...CBD, name: 'renamed' } },
    finds: [['notice', /^It is replaced by prod\/renamed\.$/]],
  },
  taken: {
    first: null,
    beforePlan: exists(),
    finds: [['error', /ACTIVE already.*Import it \(the id is prod\/taken\)/], NEW],
  },
  draining: { first: null, beforePlan: exists('DRAINING'), finds: [['error', /still DRAINING.*Wait/], NEW] },
  'taken-miss': { first: null, beforePlan: exists('INACTIVE'), finds: [NEW, NEW] },

  'daemon-strategy': {
    first: null,
    next: { service: { ...DAEMON, capacity_provider_strategy: { capacity_provider: 'spot', weight: 1 } } },
    finds: [NEW, ['error', /DAEMON service with a capacity provider strategy.*launch_type = "EC2"/], NEW],
  },
  'daemon-default': {
    first: null,
    next: { service: { ...DAEMON, cluster: 'with-default' } },
    finds: [NEW, ['error', /no launch type in with-default.*launch_type = "EC2"/], NEW],
  },
  'daemon-miss-ec2': {
    first: null,
    next: { service: { ...DAEMON, cluster: 'with-default', launch_type: 'EC2' } },
    finds: [NEW, NEW],
  },
  'daemon-miss-no-default': { first: null, next: { service: DAEMON }, finds: [NEW, NEW] },

  downtime: {
    next: { service: { launch_type: 'EC2' } },
    finds: [['warning', /which is downtime\. Forced by: launch_type/]],
  },
  'downtime-miss': {
    next: { service: { enable_execute_command: true } },
    finds: [['notice', /from the state\. ~ enable_execute_command$/]],
  },

  'set-back': { beforePlan: scaleTo5, finds: [['warning', /desired_count is set back from 5 to 2/]] },
  'set-back-miss-ignored': {
    first: { service: { lifecycle: { ignore_changes: ['desired_count'] } } },
    beforePlan: scaleTo5,
    finds: [],
  },
  'set-back-miss-meant': {
    next: { service: { desired_count: 4 } },
    finds: [['notice', /from the state\. ~ desired_count$/]],
  },

  unknown: {
    next: { container: { image: `${REPO}:\${timestamp()}` }, parameter: null },
    finds: [
      ['warning', /images are unknown until apply/],
      ['notice', /^Unknown until apply, so not compared: container_definitions\.$/],
    ],
  },
};

/** Terraform's JSON syntax, for every case at one stage. */
export function configuration(stage) {
  const data = { aws_ssm_parameter: {} };
  const resource = { aws_ssm_parameter: {}, aws_ecs_task_definition: {}, aws_ecs_service: {} };
  for (const [name, { first = {}, next = first ?? {} }] of Object.entries(CASES)) {
    const settings = stage === 'first' ? first : next;
    if (!settings) continue;
    const { parameter = 'data', repository = REPO, container, definition, service, secret } = settings;
    if (secret)
      resource.aws_ssm_parameter[`${name}-key`] = { name: `/prod/${name}/key`, type: 'String', value: 'key-s3cret' };
    const common = { name: parameterOf(name) };
    if (parameter === 'data') data.aws_ssm_parameter[name] = common;
    else if (parameter) {
      const lifecycle = parameter === 'owned' ? { ignore_changes: ['insecure_value'] } : undefined;
      resource.aws_ssm_parameter[name] = { ...common, type: 'String', insecure_value: 'v1', lifecycle };
    }
    // The data source's `value` is sensitive, so Terraform's own plan shows nothing of the containers.
    const tag =
      parameter === 'data' ? `data.aws_ssm_parameter.${name}.value` : `aws_ssm_parameter.${name}.insecure_value`;
    resource.aws_ecs_task_definition[name] = {
      family: name,
      track_latest: true,
      network_mode: 'awsvpc',
      requires_compatibilities: ['FARGATE'],
      cpu: 256,
      memory: 512,
      container_definitions: JSON.stringify([{ name: 'app', image: `${repository}:\${${tag}}`, ...container }]),
      ...definition,
    };
    resource.aws_ecs_service[name] = {
      name,
      cluster: 'prod',
      task_definition: `\${aws_ecs_task_definition.${name}.arn}`,
      launch_type: 'FARGATE',
      desired_count: 2,
      network_configuration: { subnets: ['subnet-1'] },
      ...service,
    };
  }
  return { data, resource };
}

export function prepareAccount(runner) {
  const defaultCapacityProviderStrategy = [{ capacityProvider: 'spot', weight: 1 }];
  runner.aws.call('CreateCluster', { clusterName: 'with-default', defaultCapacityProviderStrategy });
  for (const [name, { first }] of Object.entries(CASES)) {
    if (first?.parameter === undefined) runner.put('v1', parameterOf(name));
  }
}
