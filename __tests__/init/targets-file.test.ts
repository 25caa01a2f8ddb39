import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { container, ECR, PARAMETER, REPO } from '../support/account.ts';
import { ROOT, Runner } from '../support/bundle.ts';
import { BARE, PROD, DIGEST, init, run, planned, reading, READS } from '../support/init.ts';
import { arnOf, definitionState, planOf, resource, serviceState } from '../support/plans.ts';
import { opener } from '../support/simulation.ts';

const open = opener(Runner);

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
      'policy-2.json policy.json steps-2.md steps.md targets.yml trust-policy.json workflow.yml',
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
