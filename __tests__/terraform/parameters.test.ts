import { container, PARAMETER, REPO } from '../support/account.ts';
import { RUN } from '../support/deploy-log.ts';
import { definitionState, PLAN_ONLY, planOf, resource, serviceState } from '../support/plans.ts';
import { opener } from '../support/simulation.ts';

// Whose a parameter is, where the plan's references do not say.

const open = opener();
const LOCAL = ['local.image'];
const on = (tag, family = 'api') => definitionState(family, [container({ image: `${REPO}:${tag}` })]);
const reading = (value) => resource('data.aws_ssm_parameter.tag', { name: PARAMETER, insecure_value: value });

/** The apply gives `api`, which runs v1, a new revision on this tag. */
const moving = (tag, { references, was } = {}) => [
  resource('aws_ecs_service.api', serviceState('api'), {
    actions: ['update'],
    after: serviceState('api', { task_definition: null }),
  }),
  resource('aws_ecs_task_definition.api', on('v1'), {
    actions: ['create', 'delete'],
    after: on(tag),
    references,
    lastApplied: was && on(was),
  }),
];

async function findings(resources, value = 'v1', log) {
  const sim = await open({ value });
  for (const cluster of ['staging', 'prod']) sim.addService({ name: 'web', cluster });
  if (log) sim.addLog(PARAMETER, log);
  const { targets } = await sim.run({ ...PLAN_ONLY, 'terraform-plan': sim.file('plan.json', planOf(resources)) });
  return targets
    .flatMap(({ notes }) => notes)
    .filter(({ level }) => level !== 'notice')
    .map(({ level, text }) => `${level}: ${text}`);
}

const WEB = [
  resource('aws_ecs_service.web', serviceState('web')),
  resource('aws_ecs_task_definition.web', on('v1', 'web'), { references: LOCAL }),
];
const HOLD = { state: 'holding', value: 'v2', expires: '2999-01-01T00:00:00Z', run: RUN };

test.each([
  [
    "another environment's, through a local",
    [[reading('v9'), ...moving('v9', { references: LOCAL })], 'v9', { targets: ['staging/web'] }],
    /^error: Its image seems to be built from \S+, whose deploy log lists staging\/web/,
  ],
  [
    'held by a run, though its log does not list this service yet',
    [[reading('v1'), ...WEB, ...moving('v1', { references: LOCAL })], 'v1', { ...HOLD, targets: ['prod/web'] }],
    /^error: \S+ is held by/,
  ],
  [
    'behind, beside an image that is hard-coded',
    [[reading('v0'), ...moving('v0', { was: 'v0' })], 'v0', { targets: ['prod/api'] }],
    /^error: .*hard-coded. Run mode: sync with cluster: prod and service: api and ssm-parameter/,
  ],
  [
    "perhaps another service's, beside an image that is edited",
    [[reading('v1'), ...WEB, ...moving('v0')]],
    /^warning: (?!.*image-tag).*If that is not meant/,
  ],
  [
    'read by a job in a root module of its own',
    [
      [
        reading('v1'),
        resource('aws_ecs_task_definition.cron', on('v1', 'cron'), { references: ['data.aws_ssm_parameter.tag'] }),
      ],
      'v1',
      { targets: ['prod/api'] },
    ],
    /^warning: .*lists prod\/api, and not cron/,
  ],
])('a parameter that is %s', async (_, given, finding) => {
  expect((await findings(...given))[0]).toMatch(finding);
});

describe("a cure for a parameter in the user's own module", () => {
  const state = { name: PARAMETER, insecure_value: 'v1' };
  const gone = (address, before = state) => resource(address, before, { actions: ['delete'], after: null });
  const made = (address, after = state) => resource(address, null, { actions: ['create'], after });
  const staying = [resource('module.app["a"].aws_ecs_task_definition.api', on('v1'))];

  test.each([
    [
      [...staying, gone('module.app["a"].aws_ssm_parameter.tag')],
      `state rm 'module.app["a"].aws_ssm_parameter.tag' first`,
    ],
    [
      [...staying, gone('module.app["a"].aws_ssm_parameter.tag'), made('module.tags.aws_ssm_parameter.tag')],
      'from = module.app["a"].aws_ssm_parameter.tag\n  to   = module.tags.aws_ssm_parameter.tag\n',
    ],
    [
      [
        ...staying,
        gone('module.old.module.image.aws_ssm_parameter.tag'),
        made('module.new["b"].module.image.aws_ssm_parameter.tag'),
      ],
      'from = module.old\n  to   = module.new["b"]\n',
    ],
  ])('%#: takes in just what has gone', async (resources, cure) => {
    expect(await findings(resources)).toEqual([expect.stringContaining(cure)]);
  });
});
