import { ApiError } from './basics.ts';

/** Gives its ARN. `fields` are as DescribeSecret shows them. */
export function addSecret(world, Name, { region = world.region, ...fields } = {}) {
  const ARN = world.arn('secretsmanager', `secret:${Name}-Ab12Cd`).replace(world.region, region);
  world.secrets.set(ARN, { ARN, Name, VersionIdsToStages: { 'version-1': ['AWSCURRENT'] }, ...fields });
  return ARN;
}

/** By name, by ARN, or by the ARN without its last six characters. */
export function findSecret(world, id, region) {
  return [...world.secrets.values()].find(
    ({ ARN, Name }) => ARN.split(':')[3] === region && [Name, ARN, ARN.slice(0, -7)].includes(id),
  );
}

export const secretOperations = {
  DescribeSecret(world, { SecretId }, region) {
    const secret = findSecret(world, SecretId, region);
    if (!secret) throw new ApiError('ResourceNotFoundException', "Secrets Manager can't find the specified secret.");
    return secret;
  },
};
