import { parseArn } from '../model/arn.ts';
import type { Adoption } from './adoption.ts';

const ISSUER = 'token.actions.githubusercontent.com';

/** What AWS cannot tell init. A real subject has a slash in its repository, so one that is left like this matches none. */
const UNKNOWN_REPOSITORY = 'TODO_REPOSITORY';
const UNKNOWN_ENVIRONMENT = 'TODO_ENVIRONMENT';

/** The audience that the workflow asks for in the region of these targets. */
function audienceOf(adoptions: readonly Adoption[]): string {
  return parseArn(adoptions[0]!.running.arn)!.partition === 'aws-cn' ? 'sts.amazonaws.com.cn' : 'sts.amazonaws.com';
}

/** Lets one repository's jobs assume the role. The workflow's job has an environment, so its subject names that and no branch. */
export function trustFile(adoptions: readonly Adoption[]): string {
  const { partition, account } = parseArn(adoptions[0]!.running.arn)!;
  const statement = {
    Effect: 'Allow',
    Principal: { Federated: `arn:${partition}:iam::${account}:oidc-provider/${ISSUER}` },
    Action: 'sts:AssumeRoleWithWebIdentity',
    Condition: {
      StringEquals: {
        [`${ISSUER}:aud`]: audienceOf(adoptions),
        [`${ISSUER}:sub`]: `repo:${UNKNOWN_REPOSITORY}:environment:${UNKNOWN_ENVIRONMENT}`,
      },
    },
  };
  return `${JSON.stringify({ Version: '2012-10-17', Statement: [statement] }, null, 2)}\n`;
}

/** How to fill the file in and make the role, as items of a list in Markdown. */
export function trustSteps(adoptions: readonly Adoption[]): string[] {
  return [
    `In \`trust-policy.json\`, replace \`${UNKNOWN_ENVIRONMENT}\` with the GitHub environment for these services, and \`${UNKNOWN_REPOSITORY}\` with the repository that deploys them: ` +
      '`ORG@ORG_ID/REPO@REPO_ID`, or `ORG/REPO` if it was made before 15 July 2026 and has not opted in to ids. ' +
      "`gh api repos/ORG/REPO --jq '.owner.id, .id'` prints the ids. Use no wildcard, which could let other repositories in.",
    `Create a role with that trust policy. The account needs an IAM OIDC provider for \`https://${ISSUER}\`, with the audience \`${audienceOf(adoptions)}\`.`,
    "Any job in that environment can assume the role, so limit the environment's deployment branches on GitHub.",
  ];
}
