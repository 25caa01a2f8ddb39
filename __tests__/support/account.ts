import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { ACCOUNT, lastPart } from '../stand-in/basics.ts';
import { addDeploymentGroup } from '../stand-in/codedeploy.ts';
import { pushImage } from '../stand-in/ecr.ts';
import { addSecret } from '../stand-in/secrets.ts';
import { StandIn } from '../stand-in/server.ts';

export const REPO = 'registry.example.com:5000/shop/api';
export const ECR = `${ACCOUNT}.dkr.ecr.us-east-1.amazonaws.com`;
export const PARAMETER = '/prod/api/image-tag';
export const TAGS = [{ key: 'team', value: 'shop' }];
export const NETWORK = {
  awsvpcConfiguration: { subnets: ['subnet-1'], securityGroups: ['sg-1'], assignPublicIp: 'DISABLED' },
};
export const breaker = (rollback, more) => ({
  deploymentConfiguration: { deploymentCircuitBreaker: { enable: true, rollback, ...more } },
});
export const BALANCED = {
  loadBalancers: [
    {
      targetGroupArn: 'arn:aws:elasticloadbalancing:us-east-1:111122223333:targetgroup/blue/1',
      containerName: 'app',
      containerPort: 3000,
    },
  ],
};

export const CODE_DEPLOY = { deploymentController: { type: 'CODE_DEPLOY' }, ...BALANCED };

export const PAUSES = {
  deploymentConfiguration: {
    strategy: 'BLUE_GREEN',
    lifecycleHooks: [{ targetType: 'PAUSE', lifecycleStages: ['POST_SCALE_UP'] }],
  },
};

const WRITES = /^(Continue|Register|Deregister|Update|Put|Run|Stop|Create|Delete|Tag)/;

/** The inputs of a one-off task. `word` steers it, as in `exit-1` or `hang`. */
export const task = (word, name = 'app') => ({
  'run-task': true,
  'run-task-container-overrides': JSON.stringify([{ name, command: ['migrate', word] }]),
});

export const container = (fields) => ({
  name: 'app',
  image: `${REPO}:v1`,
  portMappings: [{ containerPort: 3000 }],
  environment: [{ name: 'PORT', value: '3000' }],
  logConfiguration: { logDriver: 'awslogs', options: { 'awslogs-group': '/ecs/api', 'awslogs-stream-prefix': 'ecs' } },
  ...fields,
});

export const definition = (fields) => ({
  family: 'api',
  networkMode: 'awsvpc',
  requiresCompatibilities: ['FARGATE'],
  cpu: '256',
  memory: '512',
  containerDefinitions: [container()],
  ...fields,
});

/** A stand-in, with short ways to set an account up and to see what a run left in it. */
export class Account {
  static async open(options) {
    const aws = await StandIn.start(options);
    aws.call('CreateCluster', { clusterName: 'prod' });
    aws.call('CreateLogGroup', { logGroupName: '/ecs/api' });
    return Object.assign(new this(), {
      aws,
      world: aws.world,
      workspace: mkdtempSync(join(tmpdir(), 'ecs-reconcile-test-')),
    });
  }

  close() {
    rmSync(this.workspace, { recursive: true });
    return this.aws.close();
  }

  /** Writes a file into the workspace. Anything but text and bytes becomes JSON. */
  file(name, content) {
    const path = join(this.workspace, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content));
    return name;
  }

  register(fields) {
    return this.aws.call('RegisterTaskDefinition', definition({ tags: TAGS, ...fields })).taskDefinition
      .taskDefinitionArn;
  }

  registerImage(tag, fields) {
    return this.register({ containerDefinitions: [container({ image: `${REPO}:${tag}`, ...fields })] });
  }

  /** A steady service on `REPO:v1`, with its parameter, as Terraform would have left it. */
  addService({
    name = 'api',
    cluster = 'prod',
    family = name,
    image = `${REPO}:v1`,
    containers = [container({ image })],
    ...rest
  } = {}) {
    const {
      parameter = `/${cluster}/${name}/image-tag`,
      value = 'v1',
      isSteady = true,
      fields,
      group,
      ...settings
    } = rest;
    if (!this.world.clusters.has(cluster)) this.aws.call('CreateCluster', { clusterName: cluster });
    if (!this.world.families.has(family)) this.register({ family, containerDefinitions: containers, ...fields });
    const defaults = { desiredCount: 2, launchType: 'FARGATE', networkConfiguration: NETWORK };
    this.aws.call('CreateService', { cluster, serviceName: name, taskDefinition: family, ...defaults, ...settings });
    if (isSteady) this.scheduler(name, cluster).settleNow();
    if (parameter && !this.world.parameters.has(parameter)) this.put(value, parameter);
    if (this.scheduler(name, cluster).isCodeDeploy)
      addDeploymentGroup(this.world, this.scheduler(name, cluster), group);
  }

  put(Value, Name = PARAMETER, fields) {
    this.aws.call('PutParameter', { Name, Value, Type: 'String', Overwrite: true, ...fields });
  }

  push(tag, content, repository = 'api', platforms) {
    return pushImage(this.world, repository, tag, content, platforms);
  }

  addSecret(name, fields) {
    return addSecret(this.world, name, fields);
  }

  update(input, service = 'api') {
    return this.aws.call('UpdateService', { cluster: 'prod', service, ...input });
  }

  scheduler(name = 'api', cluster = 'prod') {
    this.world.time.catchUp();
    return this.world.services.get(`${cluster}/${name}`);
  }

  value(name = PARAMETER) {
    return this.world.parameters.get(name)?.versions.at(-1).Value;
  }

  /** The deploy log beside a parameter, as it was last written. */
  log(name = PARAMETER) {
    return JSON.parse(this.value(`${name}.deploys`));
  }

  /** All that the deploy log has held, oldest first. */
  logs(name = PARAMETER) {
    return this.world.parameters.get(`${name}.deploys`).versions.map(({ Value }) => JSON.parse(Value));
  }

  addLog(name = PARAMETER, fields = {}) {
    this.put(
      JSON.stringify({ format: 'ecs-reconcile/deploy-log', version: 1, state: 'idle', ...fields }),
      `${name}.deploys`,
    );
  }

  latest(family = 'api') {
    const { taskDefinition, tags } = this.aws.call('DescribeTaskDefinition', {
      taskDefinition: family,
      include: ['TAGS'],
    });
    return { ...taskDefinition, tags };
  }

  /** The numbers of a family's ACTIVE revisions. */
  active(family = 'api') {
    return this.world.families
      .get(family)
      .filter((item) => item.definition.status === 'ACTIVE')
      .map((item) => item.definition.revision);
  }

  /** The three things that the promise is about. */
  state(name = 'api', parameter = `/prod/${name}/image-tag`) {
    const service = this.scheduler(name);
    const { taskDefinitionArn, family, containerDefinitions } = (
      service.isCodeDeploy ? service.hasTraffic : service.primary
    ).definition;
    const { image } = containerDefinitions.find((item) => item.name === 'app') ?? containerDefinitions[0];
    return {
      revision: lastPart(taskDefinitionArn),
      latest: `${family}:${this.active(family).at(-1)}`,
      tag: image.split(':').at(-1),
      parameter: this.value(parameter),
    };
  }

  sent(operation) {
    return this.aws.calls.filter((call) => call.operation === operation).map(({ input }) => input);
  }

  writes() {
    return this.aws.calls
      .filter(({ operation, error }) => WRITES.test(operation) && !error)
      .map(({ operation }) => operation);
  }
}

/** What `state()` gives when all is in sync. */
export const inSyncAt = (revision, tag) => ({ revision, latest: revision, tag, parameter: tag });
