import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { parse } from 'yaml';
import { ACCOUNT } from '../stand-in/basics.ts';
import { CODE_DEPLOY, container, ECR, PARAMETER, REPO } from '../support/account.ts';
import { ROOT, Runner } from '../support/bundle.ts';
import { log } from '../support/deploy-log.ts';
import { arnOf, definitionState, planOf, resource, serviceState } from '../support/plans.ts';
import { opener } from '../support/simulation.ts';

const open = opener(Runner);
const BARE = { parameter: null };
const PROD = ['--cluster', 'prod'];
const DIGEST = `sha256:${'a'.repeat(64)}`;

async function init(runner, plan, args = plan ? [] : PROD) {
  const planArgs = plan ? ['--terraform-plan', runner.file('plan.json', plan)] : [];
  const result = await runner.cli(['init', '--out', 'out', '--json', ...planArgs, ...args]).done;
  const json = JSON.parse(result.stdout);
  const read = (name) => readFileSync(join(runner.workspace, 'out', name), 'utf8');
  if (result.code !== 0) return { ...result, ...json };
  const [targets, , ...policies] = json.files.map(({ path }) => read(path.slice('out/'.length)));
  const steps = policies.pop();
  const [policy] = policies;
  const lacks = Object.fromEntries(json.targets.map((item) => [item.target, item.lacks]));
  return {
    ...result,
    ...json,
    read,
    lacks,
    steps,
    policies,
    text: targets,
    items: parse(targets),
    policy: JSON.parse(policy),
  };
}

const run = (runner, command, ...args) =>
  runner.cli([command, '--targets-file', 'out/targets.yml', '--wait-max-delay-seconds', '0.1', ...args]).done;

/** A service and its definition, as a plan has them when nothing changes. */
const planned = (name, { containers, fields, references, service } = {}) => [
  resource(`aws_ecs_service.${name}`, serviceState(name, service)),
  resource(`aws_ecs_task_definition.${name}`, definitionState(name, containers, fields), { references }),
];
const reading = (name, value = 'v1') => resource('data.aws_ssm_parameter.tag', { name, insecure_value: value });
const READS = { references: ['data.aws_ssm_parameter.tag.insecure_value', 'data.aws_ssm_parameter.tag'] };

describe('targets.yml', () => {
  test('fits the schema, shares a parameter only within a family, and is all that sync needs', async () => {
    const runner = await open(BARE);
    runner.addService({ name: 'api-canary', family: 'api', ...BARE });
    runner.addService({ name: '007', ...BARE });
    const { items, stderr } = await init(runner);
    expect(items.map((item) => [item.service, item['container-name'], item['ssm-parameter']])).toEqual([
      ['007', 'app', '/prod/007/image-tag'],
      ['api', 'app', PARAMETER],
      ['api-canary', 'app', PARAMETER],
    ]);
    const schema = JSON.parse(readFileSync(join(ROOT, 'targets.schema.json'), 'utf8'));
    expect(new Ajv({ strict: false }).validate(schema, items)).toBe(true);
    expect(stderr).toMatch(/^prod\/api +app +\/prod\/api\/image-tag +the parameter, a plan to look at$/m);
    expect(runner.writes()).toEqual([]);
    expect([(await run(runner, 'sync')).code, runner.value('/prod/007/image-tag')]).toEqual([0, 'v1']);
  });

  test('takes the parameter that the plan reads, and brings along what else is built from it', async () => {
    const runner = await open({ parameter: '/shop/tag' });
    runner.addService({ name: 'web', cluster: 'edge', ...BARE });
    runner.addService({ name: 'other', cluster: 'edge', ...BARE });
    runner.register({ family: 'report' });
    const edge = (name) => ({ cluster: 'edge', id: arnOf('ecs', `service/edge/${name}`) });
    const plan = planOf([
      reading('/shop/tag'),
      ...planned('api', READS),
      ...planned('web', { ...READS, service: edge('web') }),
      ...planned('other', { service: edge('other') }),
      planned('report', READS)[1],
    ]);
    const { items, lacks } = await init(runner, plan, PROD);
    expect(lacks).toEqual({ 'edge/web': [], 'prod/api': [], 'family report': [] });
    expect(items.map((item) => item['ssm-parameter'])).toEqual(Array(3).fill('/shop/tag'));
    expect((await run(runner, 'check')).code).toBe(0);
  });

  test('marks a parameter that may reach the image through a local', async () => {
    const plan = planOf([reading('/shop/tag'), ...planned('api', { references: ['local.containers'] })]);
    const runner = await open({ parameter: '/shop/tag' });
    const { text } = await init(runner, plan);
    expect(text).toContain('TODO: Terraform may build its image from /shop/tag');
    runner.file('out/targets.yml', text.replace(PARAMETER, '/shop/tag'));
    expect(await init(runner, plan)).toMatchObject({
      lacks: { 'prod/api': [] },
      steps: expect.stringContaining('passes through a local'),
    });
  });

  test('lists the fields that hold the tag, and marks those that only may', async () => {
    const environment = Object.entries({ DD_VERSION: 'prod', STAGE: 'prod', RELEASE: 'v1', TOKEN: 's3cret' });
    const app = container({
      image: `${REPO}:prod`,
      environment: environment.map(([name, value]) => ({ name, value })),
      dockerLabels: { 'com.example.version': 'prod' },
    });
    const runner = await open({ containers: [app], ...BARE });
    const result = await init(runner, planOf(planned('api', { containers: [{ ...app, image: `${REPO}:v1` }] })));
    expect(result.items[0]['image-tag-fields']).toEqual(['DD_VERSION', 'com.example.version']);
    expect(result.text.match(/(?<=TODO: )\w+ \w+/g)).toEqual(['STAGE equals', 'RELEASE has']);
    expect(result.steps).toContain('"com.example.version" = module.api_image.value');
    expect(JSON.stringify(result)).not.toContain('s3cret');
  });

  test('marks a container that it cannot tell, and a second run goes by the choice', async () => {
    const runner = await open({
      containers: [container(), container({ name: 'proxy', image: 'nginx:1', portMappings: [] })],
      ...BARE,
    });
    const first = await init(runner);
    expect([first.items[0]['container-name'], first.lacks['prod/api'][0]]).toEqual(['TODO', 'a container']);
    expect([(await run(runner, 'sync')).code, runner.writes()]).toEqual([1, []]);

    const edited = first.text.replace('name: TODO', 'name: proxy').replace(PARAMETER, '/mine');
    runner.file('out/targets.yml', edited);
    const second = await init(runner);
    expect(second.targets).toMatchObject([{ containers: ['proxy'], parameter: '/mine' }]);
    expect(second.steps).toContain('image = "nginx:${module.api_image.value}"');
    expect(JSON.stringify(second.policy)).toContain('parameter/mine');
    expect([second.text, second.read('steps.md')]).toEqual([edited, first.steps]);
    await init(runner);
    expect(readdirSync(join(runner.workspace, 'out')).join(' ')).toBe(
      'policy-2.json policy.json steps-2.md steps.md targets.yml workflow.yml',
    );
  });

  test.each([`${REPO}@${DIGEST}`, `${REPO}:v1@${DIGEST}`, REPO])(
    'records the whole of %s, which no tag spells',
    async (image) => {
      const runner = await open({ image, ...BARE });
      expect((await init(runner)).steps).toContain('image = module.api_image.value');
      await run(runner, 'sync');
      expect(runner.value('/prod/api/image')).toBe(image);
    },
  );

  test.each([
    [`${ECR}/api`, ''],
    [`${ECR}/api`, ':v1'],
    [REPO, ':v1'],
  ])('keeps %s%s on a digest through a deploy by tag, a check and a rollback', async (repository, tag) => {
    const runner = await open(false);
    const [first, second] =
      repository === REPO ? [DIGEST, DIGEST.replaceAll('aa', 'bb')] : [runner.push('v1'), runner.push('v2')];
    runner.addService({ image: `${repository}${tag}@${first}`, ...BARE });
    const { steps } = await init(runner);
    expect(steps.includes('`TAG@sha256:DIGEST`')).toBe(repository === REPO);
    await run(runner, 'sync');
    await run(runner, 'deploy', '--image-tag', repository === REPO ? `v2@${second}` : 'v2');
    const images = () => [
      runner.scheduler().primary.definition.containerDefinitions[0].image,
      runner.value('/prod/api/image'),
    ];
    expect(images()).toEqual(Array(2).fill(`${repository}${tag && ':v2'}@${second}`));
    expect([(await run(runner, 'check')).code, (await run(runner, 'rollback')).code]).toEqual([0, 0]);
    expect(images()).toEqual(Array(2).fill(`${repository}${tag}@${first}`));
  });

  test.each([
    [REPO, true],
    [`${REPO}:latest`, true],
    [`${REPO}:latest@${DIGEST}`, false],
  ])('%s cannot be rolled back: %s', async (image, isSaid) => {
    const { steps, stderr } = await init(await open({ image, ...BARE }));
    expect([steps, stderr].map((text) => text.includes('cannot be rolled back'))).toEqual([isSaid, isSaid]);
  });

  test('takes no parameter from a loop that two services share, though they run the same tag', async () => {
    const runner = await open();
    runner.addService({ name: 'web', ...BARE });
    const plan = planOf([
      reading(PARAMETER),
      ...['api', 'web'].flatMap((name) => [
        resource(`aws_ecs_service.${name}`, serviceState(name)),
        resource(`aws_ecs_task_definition.app["${name}"]`, definitionState(name), {
          references: ['each.value.image', 'each.value'],
          block: { for_each_expression: READS },
        }),
      ]),
    ]);
    expect((await init(runner, plan)).items.map((item) => item['ssm-parameter'])).toEqual([
      PARAMETER,
      '/prod/web/image-tag',
    ]);
  });

  test('asks for a sync until the log lists its targets', async () => {
    const runner = await open();
    runner.addLog();
    const plan = planOf([reading(PARAMETER), ...planned('api', READS)]);
    expect((await init(runner, plan)).lacks).toEqual({ 'prod/api': ['a sync'] });
    await run(runner, 'sync');
    expect((await init(runner, plan)).lacks).toEqual({ 'prod/api': [] });
  });

  test('marks a name that is taken, and never prints its value', async () => {
    const result = await init(await open({ value: 's3cret' }));
    expect(result.text).toContain(`TODO: ${PARAMETER} exists, and does not name the image`);
    expect(JSON.stringify(result)).not.toContain('s3cret');
  });

  test('marks services of one family that run different images, and one in a rollout', async () => {
    const runner = await open(BARE);
    runner.registerImage('v2-unplaceable');
    runner.addService({ name: 'canary', family: 'api', isSteady: false, ...BARE });
    expect((await init(runner)).lacks['prod/canary'].slice(0, 2)).toEqual(['a steady state', 'one image']);
  });
});

describe('the policy', () => {
  const resources = ({ Statement }) => Object.fromEntries(Statement.map(({ Sid, Resource }) => [Sid, Resource]));

  test('has real ARNs, and nothing for features that are not used', async () => {
    const role = `arn:aws:iam::${ACCOUNT}:role/api-task`;
    const found = resources((await init(await open({ fields: { taskRoleArn: role } }))).policy);
    expect(found).toMatchObject({
      Update: arnOf('ecs', 'service/prod/api'),
      Register: arnOf('ecs', 'task-definition/api:*'),
      PassRoles: role,
      DeployLog: arnOf('ssm', `parameter${PARAMETER}.deploys`),
      Logs: arnOf('logs', 'log-group:/ecs/api:*'),
    });
    expect(['Images', 'Continue', 'CodeDeploy', 'OneOff'].filter((sid) => sid in found)).toEqual([]);
  });

  test.each([
    ['ECR', { image: `${ECR}/api:v1` }],
    ['blue/green', { deploymentConfiguration: { strategy: 'BLUE_GREEN', bakeTimeInMinutes: 0 } }],
    ['CodeDeploy', CODE_DEPLOY],
  ])('is enough to sync and deploy with %s', async (_, service) => {
    const runner = await open({ ...service, ...BARE });
    runner.push('v2');
    runner.aws.allowOnly((await init(runner)).policy.Statement.flatMap(({ Action }) => Action));
    expect([(await run(runner, 'sync')).code, (await run(runner, 'deploy', '--image-tag', 'v2')).code]).toEqual([0, 0]);
    expect(runner.aws.calls.filter(({ error }) => error === 'AccessDeniedException')).toEqual([]);
  });

  test('is split where it is too long for IAM, and loses nothing', async () => {
    const runner = await open(false);
    const names = Array.from({ length: 90 }, (_, index) => `service-${index}`);
    for (const name of names) runner.addService({ name });
    const { policies, steps } = await init(runner);
    const parts = policies.map((text) => JSON.parse(text));
    expect(Math.max(...parts.map((part) => JSON.stringify(part).length))).toBeLessThanOrEqual(6144);
    expect(steps).toMatch(new RegExp(`in ${parts.length} parts[^]*holds 10 managed policies`));
    for (const { Statement } of parts) expect(new Set(Statement.map(({ Sid }) => Sid)).size).toBe(Statement.length);
    const allowed = (sid) => parts.flatMap((part) => resources(part)[sid] ?? []);
    expect(allowed('Update')).toEqual(names.map((name) => arnOf('ecs', `service/prod/${name}`)));
    expect([allowed('Stages').length, allowed('Deregister')]).toEqual([3 * names.length, ['*']]);
  });

  test('has the ARN that an old service has, without its cluster', async () => {
    const runner = await open();
    runner.scheduler().hasShortArn = true;
    expect(resources((await init(runner)).policy).Update).toBe(arnOf('ecs', 'service/api'));
  });
});

describe('the steps', () => {
  const inModule = (module, service, variables, fields) =>
    planOf([
      resource(`${module}.aws_ecs_service.${service}[0]`, serviceState('api'), { variables }),
      resource(`${module}.aws_ecs_task_definition.this[0]`, definitionState('api', undefined, fields)),
    ]);
  const COMMUNITY = ['ignore_task_definition_changes', 'container_definitions'];
  const CLOUD_POSSE = ['ignore_changes_task_definition', 'container_definition_json', 'track_latest'];
  const OFF = { track_latest: false };

  test.each([
    [
      'terraform-aws-modules/ecs',
      inModule('module.api', 'ignore_task_definition', [...COMMUNITY, 'track_latest']),
      ['ignore_task_definition_changes = false', 'to   = module.api.aws_ecs_service.this[0]'],
      'Set `track_latest`',
    ],
    [
      'its version 5',
      inModule('module.api', 'this', COMMUNITY, OFF),
      ['version      = ">= 6.0"', '| `port_mappings` | `portMappings` |', '-target=module.api.data.aws_region.current'],
      'moved',
    ],
    [
      "Cloud Posse's module",
      inModule('module.api', 'ignore_changes_task_definition_and_desired_count', CLOUD_POSSE, OFF),
      ['track_latest = true', 'to   = module.api.aws_ecs_service.ignore_changes_desired_count[0]'],
      'skip_destroy = true',
    ],
    [
      'Terraform 1.9',
      planOf(planned('api'), { terraform_version: '1.9.8' }),
      ['data "aws_ssm_parameter" "api_image"', '${data.aws_ssm_parameter.api_image.insecure_value}'],
      'modules/image',
    ],
    [
      'a parameter that the plan has, but does not use',
      planOf([reading(PARAMETER), ...planned('api')]),
      ['${data.aws_ssm_parameter.tag.insecure_value}'],
      'modules/image',
    ],
    [
      'a service that names no revision',
      planOf([
        resource('aws_ecs_service.api', serviceState('api', { task_definition: 'api:1' }), {
          actions: ['update'],
          after: serviceState('api', { task_definition: 'api' }),
        }),
        planned('api')[1],
      ]),
      ['task_definition = "${aws_ecs_task_definition.api.family}:${aws_ecs_task_definition.api.revision}"'],
      'out of `ignore_changes`',
    ],
    [
      'a definition that differs from what runs',
      planOf(planned('api', { fields: { memory: '1024' } })),
      ['Terraform differs from what runs in `memory`'],
      '1024',
    ],
    [
      'a definition that tracks already, and that a whole apply would replace',
      planOf([...planned('api', { fields: OFF }), ...planned('web')]),
      ['terraform apply \\\n  -target=aws_ecs_task_definition.api\n'],
      '-target=aws_ecs_task_definition.web',
    ],
  ])('fit %s', async (_, plan, said, unsaid) => {
    const runner = await open();
    runner.addService({ name: 'web' });
    const { steps } = await init(runner, plan);
    expect(said.filter((text) => !steps.includes(text))).toEqual([]);
    expect(steps).not.toContain(unsaid);
  });

  const from = (...references) => ({ references });
  const CLUSTER = resource(
    'aws_ecs_cluster.main',
    { name: 'prod' },
    { expressions: { name: from('terraform.workspace') } },
  );
  const TODO = ' # TODO: must differ in each environment';

  test.each(
    [
      [{ cluster: { constant_value: 'prod' } }, '"/prod/api/image-tag"'],
      [
        { cluster: from('var.env'), name: from('var.site.name', 'var.site') },
        '"/${var.env}/${var.site.name}/image-tag"',
      ],
      [{ cluster: from('var.cluster_arn') }, '"/${basename(var.cluster_arn)}/api/image-tag"'],
      [
        { cluster: from('aws_ecs_cluster.main.id', 'aws_ecs_cluster.main') },
        '"/${aws_ecs_cluster.main.name}/api/image-tag"',
        CLUSTER,
      ],
      [{ cluster: from('local.cluster') }, `"/prod/api/image-tag"${TODO}`],
      [{ name: from('var.site.name', 'terraform.workspace') }, `"/prod/\${var.site.name}/image-tag"${TODO}`],
      [{ name: from('var.site.name', 'var.site.stage', 'var.site') }, `"/prod/\${var.site.name}/image-tag"${TODO}`],
      [{ name: from('var.env') }, `"/prod/api/image-tag"${TODO}`],
    ].map(([expressions, name, ...others]) => [expressions, name, others]),
  )('name the parameter of a service with %j as %s', async (expressions, name, others) => {
    const values = { env: 'prod', site: { name: 'api' }, cluster_arn: arnOf('ecs', 'cluster/prod') };
    const variables = Object.fromEntries(Object.entries(values).map(([key, value]) => [key, { value }]));
    const service = resource('aws_ecs_service.api', serviceState('api'), { expressions });
    const { steps } = await init(await open(), planOf([service, planned('api')[1], ...others], { variables }));
    expect(/^ +parameter += (.*)/m.exec(steps)[1]).toBe(name);
    expect(steps.includes('**Each environment needs its own parameter')).toBe(name.endsWith(TODO));
  });

  test('keep a key and a variable as text, for the shell, Terraform and Markdown', async () => {
    const environment = ['<b>*x*</b>`', 'VERSION"${a}\n```'].map((name) => ({ name, value: 'v1' }));
    const containers = [container({ environment })];
    const plan = planOf([
      resource('aws_ecs_service.api', serviceState('api')),
      resource(`module.a["it's [0]"].aws_ecs_task_definition.b["c[1]"]`, definitionState('api', containers, OFF)),
    ]);
    const { steps } = await init(await open({ containers }), plan);
    expect(steps).toContain(`-target='module.a["it'\\''s [0]"].aws_ecs_task_definition.b'\n`);
    expect(steps).toContain('`` <b>*x*</b>` `` equals the tag');
    expect(steps).toMatch(/^````hcl\n.*\n{ name = "VERSION\\"\$\${a}\\n```", value.*\n````$/m);
  });

  test('keep the ignore_changes of a CodeDeploy service, and a deploy log that exists', async () => {
    const runner = await open(CODE_DEPLOY);
    runner.put(log(), `${PARAMETER}.deploys`);
    const { steps } = await init(runner, planOf(planned('api')));
    expect(steps).toMatch(/create_log += contains[^]*keep `ignore_changes`/);
    expect(steps).not.toContain('out of `ignore_changes`');
  });

  test("have the manual workflow, with the examples' versions of other actions", async () => {
    const pins = (text) => text.match(/uses: \S+@[0-9a-f]{40}.*/g);
    const example = readFileSync(join(ROOT, 'examples/workflows/terraform.yml'), 'utf8');
    const written = (await init(await open())).read('workflow.yml');
    expect(pins(example)).toEqual(expect.arrayContaining(pins(written)));
    expect(written).toBe(readFileSync(join(ROOT, 'examples/workflows/manual.yml'), 'utf8'));
  });
});

test.each([
  [['init', ...PROD], 2, /needs --out/],
  [['init', '--out', 'out'], 2, /needs --terraform-plan, --cluster or both/],
  [['init', '--out', 'out', ...PROD, '--image-tag', 'v2'], 2, /--image-tag has no place/],
  [['init', '--out', 'other.json', ...PROD], 2, /is a file/],
  [['init', '--out', 'other.json/out', ...PROD], 1, /cannot be used/],
  [['check', '--out', 'out', ...PROD], 2, /--out is only for/],
  [['init', '--out', 'out', '--cluster', 'staging'], 1, /no cluster staging in us-east-1/],
  [['init', '--out', 'out', '--terraform-plan', 'missing.json'], 1, /there is no file/],
  [['init', '--out', 'out', '--terraform-plan', 'other.json'], 1, /in account 999999999999/],
  [['init', '--out', 'out', '--terraform-plan', 'gone.json'], 1, /no running service.*prod\/gone: these credentials/],
])('%j is refused, and nothing is written', async (args, code, message) => {
  const runner = await open();
  const id = 'arn:aws:ecs:us-east-1:999999999999:service/prod/api';
  runner.file('other.json', planOf(planned('api', { service: { id } })));
  runner.file('gone.json', planOf(planned('gone')));
  expect(await runner.cli(args).done).toMatchObject({ code, stderr: expect.stringMatching(message) });
  expect(existsSync(join(runner.workspace, 'out'))).toBe(false);
});
