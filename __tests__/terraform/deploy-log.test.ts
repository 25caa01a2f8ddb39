import { container, PARAMETER, REPO } from '../support/account.ts';
import { DEPLOY_LOG, log, RUN } from '../support/deploy-log.ts';
import { definitionState, PLAN_ONLY, planOf, resource, serviceState } from '../support/plans.ts';
import { opener } from '../support/simulation.ts';

const open = opener();
const claim = (state, value) => log({ state, value, expires: '2999-01-01T00:00:00Z', run: RUN });
const EXPIRED = log({ state: 'rolling', value: 'v2', expires: '2001-01-01T00:00:00Z', run: RUN });
const ROLLED_BACK = log({ 'rolled-back': ['v2'] });

/** A plan made with modules/image. With a tag, it replaces the definition with one on that image. */
function planWith(tag, { hasService = true, logChange } = {}) {
  const [before, service] = [definitionState('api'), serviceState('api')];
  const after = definitionState('api', [container({ image: `${REPO}:${tag}` })], { memory: '1024' });
  const moved = { actions: ['update'], after: { ...service, task_definition: null } };
  const logState = { name: DEPLOY_LOG, insecure_value: log() };
  return planOf([
    ...(hasService ? [resource('aws_ecs_service.api', service, tag && moved)] : []),
    resource('aws_ecs_task_definition.api', before, {
      references: ['module.image.value', 'module.image'],
      ...(tag && { actions: ['create', 'delete'], after }),
    }),
    resource('module.image.data.aws_ssm_parameter.image[0]', { name: PARAMETER, insecure_value: 'v1' }),
    logChange
      ? resource('module.image.aws_ssm_parameter.log[0]', null, { actions: ['create'], after: logState })
      : resource('module.image.aws_ssm_parameter.log[0]', logState),
  ]);
}

async function check(text, plan, prepare, inputs) {
  const sim = await open();
  sim.put(text, DEPLOY_LOG);
  prepare?.(sim);
  return sim.run({ ...PLAN_ONLY, 'terraform-plan': sim.file('plan.json', plan), ...inputs });
}

const rollOut = (tag) => (sim) => sim.update({ taskDefinition: sim.registerImage(tag) });

test.each([
  [
    'carries the image being rolled out',
    claim('rolling', 'v2'),
    'v2',
    rollOut('v2'),
    'checked',
    /carries \S+:v2.*deploy-bot/,
  ],
  ['carries it before ECS has started', claim('rolling', 'v2'), 'v2', undefined, 'checked', /carries/],
  [
    'has the old image before ECS has started',
    claim('rolling', 'v2'),
    'v1',
    undefined,
    'out-of-sync',
    /would undo that/,
  ],
  [
    "meets someone else's rollout",
    claim('rolling', 'v2'),
    'v2',
    rollOut('v9'),
    'out-of-sync',
    /rollout of api:2 is under way/,
  ],
  ['meets a hold', claim('holding', 'v2'), 'v2', undefined, 'out-of-sync', /held by a deploy.*Wait/],
  ['leaves ECS alone during a hold', claim('holding', 'v2'), undefined, undefined, 'checked', /^No change/],
  [
    'meets an expired claim',
    EXPIRED,
    'v1',
    undefined,
    'out-of-sync',
    /left open.*Run mode: sync with cluster: prod and service: api and ssm-parameter: \/prod/,
  ],
  ['leaves ECS alone beside an expired claim', EXPIRED, undefined, undefined, 'checked', /left open.*Run mode: sync/],
  ['brings back what was rolled back from', ROLLED_BACK, 'v2', undefined, 'out-of-sync', /bring back \S+:v2/],
  ['stays off what was rolled back from', ROLLED_BACK, 'v1', undefined, 'checked', /^Nothing to note/],
  ["meets a later release's log", log({ version: 2 }), 'v1', undefined, 'checked', /update ecs-reconcile/],
])('a plan that %s', async (_, text, tag, prepare, status, message) => {
  const { targets } = await check(text, planWith(tag), prepare);
  expect(targets[0]).toMatchObject({ target: 'aws_ecs_service.api', status, message: expect.stringMatching(message) });
});

test('a family with no service is held too', async () => {
  const { status, message } = await check(claim('holding', 'v2'), planWith('v1', { hasService: false }));
  expect([status, message]).toEqual(['out-of-sync', expect.stringContaining('is held by')]);
});

test('creating a log that exists is an error', async () => {
  const { targets } = await check(log(), planWith(undefined, { logChange: true }));
  expect(targets.at(-1)).toMatchObject({
    status: 'out-of-sync',
    message: expect.stringContaining('create_log = false'),
  });
});

test.each([
  [
    'a role that may not read the log',
    (sim) => {
      const follow = ({ input }) => sim.aws.deny(...(input.Name === DEPLOY_LOG ? ['ssm:GetParameter'] : []));
      sim.aws.before('GetParameter', follow, { times: Infinity });
    },
    {},
  ],
  ['deploy-log: false', undefined, { 'deploy-log': false }],
])('%s goes on without it, in silence', async (_, prepare, inputs) => {
  const result = await check(claim('holding', 'v2'), planWith('v1'), prepare, inputs);
  expect(result).toMatchObject({ status: 'checked', warnings: [] });
});

describe('a log that lists targets', () => {
  const staging = (sim) => sim.addService({ cluster: 'staging' });

  test.each([
    ['this one among others', ['prod/api', 'staging/api'], {}, undefined],
    ['its whole cluster', ['prod/*'], {}, undefined],
    ['its family', ['api'], {}, undefined],
    ['only one that is gone', ['prod/old'], {}, undefined],
    ['only others', ['staging/api'], {}, 'error'],
    ['only another cluster', ['staging/*'], {}, 'error'],
    ['only others, with override: parameter', ['staging/api'], { override: 'parameter' }, 'warning'],
  ])('%s', async (_, listed, inputs, level) => {
    const { targets } = await check(log({ targets: listed }), planWith(undefined), staging, inputs);
    const text = expect.stringContaining('and not prod/api');
    expect(targets[0].notes).toEqual(level ? [{ level, text }] : []);
  });

  test("is of a family's own if their services run it", async () => {
    const plan = planWith(undefined, { hasService: false });
    expect((await check(log({ targets: ['prod/api'] }), plan)).status).toBe('checked');
  });

  test('keeps its parameter from a destroy while a service of another root module uses it', async () => {
    const destroy = { actions: ['delete'], after: null };
    const plan = planOf([
      resource('aws_ecs_service.api', serviceState('api'), destroy),
      resource('module.image.aws_ssm_parameter.log[0]', { name: DEPLOY_LOG, insecure_value: log() }, destroy),
    ]);
    const listing = log({ targets: ['prod/api', 'staging/api'] });
    expect((await check(listing, plan, staging)).targets.at(-1).message).toMatch(/still in use by staging\/api\./);
    expect((await check(listing, plan)).status).toBe('checked');
  });
});

test.each([
  ['network_configuration', [{ subnets: ['subnet-2'] }], true],
  ['force_new_deployment', true, true],
  ['enable_ecs_managed_tags', true, false],
])('a change of %s to %j restarts a frozen service: %s', async (name, value, restarts) => {
  const plan = planWith(undefined);
  Object.assign(plan.resource_changes[0].change, {
    actions: ['update'],
    after: serviceState('api', { [name]: value }),
  });
  const { warnings } = await check(log({ freeze: { at: '2026-01-01T00:00:00Z', reason: 'Sale' } }), plan);
  const frozen = expect.stringMatching(/restarts the service.*Sale/);
  expect(warnings).toEqual(restarts ? [frozen] : []);
});
