import { oneOrMany, policyFor, statementsFor, type Feature, type Policy, type Scope } from '../aws/policy.ts';
import { parseArn } from '../model/arn.ts';
import { present } from '../model/collections.ts';
import { ecrRepository } from '../model/image/image.ts';
import { parameterNameIn } from '../model/image/parameter.ts';
import { valuesOf } from '../settings/target.ts';
import type { Adoption } from './adoption.ts';

/** The most characters in one of IAM's managed policies, which it counts without white space. */
const MOST_IN_POLICY = 6144;

/** The least policy with which the workflow can deploy, roll back, check and sync these targets, in parts that IAM takes. */
export function policyFiles(adoptions: readonly Adoption[]): { name: string; text: string }[] {
  const { Version, Statement } = policyFor(scopeOf(adoptions), statementsFor(featuresOf(adoptions)));
  const parts: Policy[] = [{ Version, Statement: [] }];
  for (const statement of Statement) {
    let taken: string[] = [];
    let others = parts.at(-1)!.Statement;
    const withResources = (resources: string[]): Policy => ({
      Version,
      Statement: [...others, { ...statement, Resource: oneOrMany(resources) }],
    });
    for (const resource of [statement.Resource].flat()) {
      if (JSON.stringify(withResources([...taken, resource])).length > MOST_IN_POLICY) [taken, others] = [[], []];
      else parts.pop();
      taken.push(resource);
      parts.push(withResources(taken));
    }
  }
  return parts.map((part, index) => ({
    name: index === 0 ? 'policy.json' : `policy-part${index + 1}.json`,
    text: `${JSON.stringify(part, null, 2)}\n`,
  }));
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
    services: present(adoptions.map(({ service }) => service?.serviceArn?.split(':service/')[1])),
    families: definitions.map(({ family }) => family),
    parameters: parameters.map(parameterNameIn),
    roles: roles.map((role) => (parseArn(role) ? role : `arn:${partition}:iam::${account}:role/${role}`)),
    volumeRoles: [],
    logGroups: present(containers.map(({ logConfiguration }) => logConfiguration?.options?.['awslogs-group'])),
    codeDeployApplications: present(adoptions.map(({ codeDeploy }) => codeDeploy?.application)),
  };
}
