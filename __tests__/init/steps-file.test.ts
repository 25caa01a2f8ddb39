import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CODE_DEPLOY, container, PARAMETER } from '../support/account.ts';
import { ROOT, Runner } from '../support/bundle.ts';
import { log } from '../support/deploy-log.ts';
import { init, planned, reading } from '../support/init.ts';
import { arnOf, definitionState, planOf, resource, serviceState } from '../support/plans.ts';
import { opener } from '../support/simulation.ts';

const open = opener(Runner);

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
