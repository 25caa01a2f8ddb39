// The one source of the IAM policy. `npm run generate` writes docs/iam.md from it, and `init` fills in real names.

import { unique } from '../model/collections.ts';

/** What a policy is for. Roles are ARNs, and the rest are names. */
export interface Scope {
  partition: string;
  region: string;
  account: string;
  clusters: string[];
  /** Each as its ARN ends: `cluster/service`, or `service` alone in the old format. */
  services: string[];
  families: string[];
  parameters: string[];
  roles: string[];
  volumeRoles: string[];
  logGroups: string[];
  codeDeployApplications: string[];
}

interface Rule {
  actions: string[];
  /** Left out where AWS cannot limit the actions to a resource. */
  resources?: (scope: Scope) => string[];
  condition?: (scope: Scope) => object;
}

export interface Policy {
  Version: '2012-10-17';
  Statement: { Sid: Sid; Effect: 'Allow'; Action: OneOrMany; Resource: OneOrMany; Condition?: object }[];
}

type OneOrMany = string | string[];

function arns({ partition, region, account }: Scope, service: string, names: string[], ...shapes: string[]): string[] {
  return shapes.flatMap((shape) =>
    names.map((name) => `arn:${partition}:${service}:${region}:${account}:${shape.replace('NAME', () => name)}`),
  );
}

function parameterArns(scope: Scope, shape: string): string[] {
  const names = scope.parameters.map((name) => name.replace(/^\//, ''));
  return arns(scope, 'ssm', names, shape);
}

const services = (scope: Scope): string[] => arns(scope, 'ecs', scope.services, 'service/NAME');
const clusters = (scope: Scope): string[] => arns(scope, 'ecs', scope.clusters, 'cluster/NAME');
const revisions = (scope: Scope): string[] => arns(scope, 'ecs', scope.families, 'task-definition/NAME:*');
const parameters = (scope: Scope): string[] => parameterArns(scope, 'parameter/NAME');

const RULES = {
  ReadServices: { actions: ['ecs:DescribeServices'], resources: services },
  ReadDefinitions: { actions: ['ecs:DescribeTaskDefinition'] },
  ReadParameters: { actions: ['ssm:GetParameter'], resources: parameters },
  Register: { actions: ['ecs:RegisterTaskDefinition', 'ecs:TagResource'], resources: revisions },
  PassRoles: { actions: ['iam:PassRole'], resources: (scope) => scope.roles },
  PassVolumeRole: {
    actions: ['iam:PassRole'],
    resources: (scope) => scope.volumeRoles,
    condition: () => ({ StringEquals: { 'iam:PassedToService': 'ecs.amazonaws.com' } }),
  },
  Update: { actions: ['ecs:UpdateService'], resources: services },
  Record: { actions: ['ssm:PutParameter'], resources: parameters },
  DeployLog: {
    actions: ['ssm:GetParameter', 'ssm:PutParameter', 'ssm:GetParameterHistory'],
    resources: (scope) => parameterArns(scope, 'parameter/NAME.deploys'),
  },
  Deregister: { actions: ['ecs:DeregisterTaskDefinition'] },
  Tasks: {
    actions: ['ecs:ListTasks', 'ecs:DescribeTasks'],
    condition: (scope) => ({ ArnEquals: { 'ecs:cluster': oneOrMany(clusters(scope)) } }),
  },
  OtherUsers: {
    actions: ['ecs:ListClusters', 'ecs:ListServices', 'ecs:DescribeServices', 'ecs:ListTasks', 'ecs:DescribeTasks'],
  },
  Logs: {
    actions: ['logs:GetLogEvents'],
    resources: (scope) => arns(scope, 'logs', scope.logGroups, 'log-group:NAME:*'),
  },
  History: { actions: ['ssm:GetParameterHistory'], resources: parameters },
  Images: { actions: ['ecr:DescribeImages', 'ecr:DescribePullThroughCacheRules'] },
  Preflight: {
    actions: ['ssm:DescribeParameters', 'secretsmanager:DescribeSecret', 'logs:DescribeLogGroups'],
  },
  Platforms: { actions: ['ecr:BatchGetImage'] },
  OneOff: {
    actions: ['ecs:RunTask', 'ecs:StopTask', 'ecs:TagResource'],
    resources: (scope) => [...revisions(scope), ...arns(scope, 'ecs', scope.clusters, 'task/NAME/*')],
  },
  Stages: {
    actions: [
      'ecs:ListServiceDeployments',
      'ecs:DescribeServiceDeployments',
      'ecs:DescribeServiceRevisions',
      'ecs:StopServiceDeployment',
    ],
    resources: (scope) =>
      arns(scope, 'ecs', scope.services, 'service/NAME', 'service-deployment/NAME/*', 'service-revision/NAME/*'),
  },
  Continue: {
    actions: ['ecs:ContinueServiceDeployment'],
    resources: (scope) => arns(scope, 'ecs', scope.services, 'service/NAME', 'service-deployment/NAME/*'),
  },
  Prune: { actions: ['ecs:ListTaskDefinitions'] },
  Clusters: { actions: ['ecs:DescribeClusters'], resources: clusters },
  CodeDeploy: {
    actions: [
      'codedeploy:GetDeploymentGroup',
      'codedeploy:GetDeploymentConfig',
      'codedeploy:GetApplicationRevision',
      'codedeploy:RegisterApplicationRevision',
      'codedeploy:CreateDeployment',
      'codedeploy:GetDeployment',
    ],
    resources: (scope) =>
      arns(
        scope,
        'codedeploy',
        scope.codeDeployApplications,
        'application:NAME',
        'deploymentgroup:NAME/*',
        'deploymentconfig:*',
      ),
  },
  StopCodeDeploy: { actions: ['codedeploy:StopDeployment'] },
  ContinueCodeDeploy: { actions: ['codedeploy:ContinueDeployment'] },
} satisfies Record<string, Rule>;

export type Sid = keyof typeof RULES;

export const SIDS = Object.keys(RULES) as Sid[];

const READ: Sid[] = ['ReadServices', 'ReadDefinitions', 'ReadParameters'];

const DEPLOY: Sid[] = [
  ...READ,
  'Register',
  'PassRoles',
  'Update',
  'Record',
  'Deregister',
  'Tasks',
  'OtherUsers',
  'Logs',
  'Stages',
  'Preflight',
];

/** The statements that each feature needs, by its row in docs/iam.md. `deploy` stands for all of DEPLOY. */
export const FEATURES = {
  '`check`': [...READ, 'Preflight'],
  '`check` with `terraform-plan`': [...READ, 'Preflight', 'Clusters'],
  '`sync`': [...READ, 'Record', 'Deregister', 'Tasks', 'OtherUsers'],
  '`status`': [...READ, 'History', 'DeployLog'],
  '`freeze` and `unfreeze`': [...READ, 'DeployLog'],
  '`deploy`': DEPLOY,
  '`rollback`': ['deploy', 'History'],
  'The deploy log': ['deploy', 'DeployLog'],
  'Images in ECR': ['deploy', 'Images', 'Platforms'],
  'A one-off task': ['deploy', 'OneOff'],
  '`continue`': ['deploy', 'Continue'],
  '`keep-revisions`': ['deploy', 'Prune'],
  CodeDeploy: ['deploy', 'CodeDeploy', 'StopCodeDeploy', 'ContinueCodeDeploy'],
  'A managed EBS volume': ['deploy', 'PassVolumeRole'],
} satisfies Record<string, (Sid | 'deploy')[]>;

export type Feature = keyof typeof FEATURES;

export function statementsFor(features: Feature[]): Sid[] {
  const needed = features.flatMap((feature) => FEATURES[feature].flatMap((sid) => (sid === 'deploy' ? DEPLOY : sid)));
  return SIDS.filter((sid) => needed.includes(sid));
}

export function oneOrMany(values: string[]): OneOrMany {
  const distinct = unique(values);
  return distinct.length === 1 ? distinct[0]! : distinct;
}

/** A statement with nothing to apply to is left out, since IAM refuses an empty list of resources. */
export function policyFor(scope: Scope, sids: Sid[]): Policy {
  const statements = sids.map((Sid) => {
    const { actions, resources, condition }: Rule = RULES[Sid];
    return {
      Sid,
      Effect: 'Allow' as const,
      Action: oneOrMany(actions),
      Resource: oneOrMany(resources?.(scope) ?? ['*']),
      Condition: condition?.(scope),
    };
  });
  return { Version: '2012-10-17', Statement: statements.filter(({ Resource }) => Resource.length > 0) };
}
