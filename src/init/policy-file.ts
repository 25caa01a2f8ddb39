import { policyFor, statementsFor, type Feature, type Scope } from '../aws/policy.ts';
import { parseArn } from '../model/arn.ts';
import { present } from '../model/collections.ts';
import { ecrRepository } from '../model/image/image.ts';
import { parameterNameIn } from '../model/image/parameter.ts';
import { valuesOf } from '../settings/target.ts';
import type { Adoption } from './adoption.ts';

export interface PolicyFile {
  text: string;
  /** As IAM counts it against its limits: without white space. */
  size: number;
}

/** The least policy with which the workflow can deploy, roll back, check and sync these targets. */
export function policyFile(adoptions: readonly Adoption[]): PolicyFile {
  const policy = policyFor(scopeOf(adoptions), statementsFor(featuresOf(adoptions)));
  return { text: `${JSON.stringify(policy, null, 2)}\n`, size: JSON.stringify(policy).length };
}

function featuresOf(adoptions: readonly Adoption[]): Feature[] {
  const when = (feature: Feature, isUsedBy: (adoption: Adoption) => unknown): Feature[] =>
    adoptions.some(isUsedBy) ? [feature] : [];
  return [
    '`rollback`',
    '`status`',
    'The deploy log',
    ...when('Images in ECR', ({ running }) =>
      running.definition.containerDefinitions.some(({ image }) => ecrRepository(image)),
    ),
    ...when('`continue`', ({ service }) => service?.deploymentConfiguration?.lifecycleHooks?.length),
    ...when('CodeDeploy', ({ codeDeploy }) => codeDeploy),
    ...when('`keep-revisions`', ({ chosen }) => chosen?.policy.keepRevisions !== undefined),
    ...when('A one-off task', ({ chosen }) => chosen?.oneOff),
  ];
}

function scopeOf(adoptions: readonly Adoption[]): Scope {
  const { partition, region, account } = parseArn(adoptions[0]!.running.arn)!;
  // A deploy starts from the latest revision, and goes back to the one that runs.
  const definitions = adoptions.flatMap(({ running, latest }) => present([running.definition, latest?.definition]));
  const refs = present(adoptions.map(({ ref }) => ref));
  const roles = present(definitions.flatMap(({ taskRoleArn, executionRoleArn }) => [taskRoleArn, executionRoleArn]));
  const containers = definitions.flatMap(({ containerDefinitions }) => containerDefinitions);
  const parameters = adoptions.flatMap(({ parameter, chosen }) => [
    parameter.name,
    ...(chosen ? valuesOf(chosen.parameter) : []),
  ]);
  return {
    partition,
    region,
    account,
    clusters: refs.map(({ cluster }) => cluster),
    services: refs.map(({ cluster, name }) => `${cluster}/${name}`),
    families: definitions.map(({ family }) => family),
    parameters: parameters.map(parameterNameIn),
    roles: roles.map((role) => (parseArn(role) ? role : `arn:${partition}:iam::${account}:role/${role}`)),
    volumeRoles: [],
    logGroups: present(containers.map(({ logConfiguration }) => logConfiguration?.options?.['awslogs-group'])),
    codeDeployApplications: present(adoptions.map(({ codeDeploy }) => codeDeploy?.application)),
  };
}
