import { present } from '../model/collections.ts';
import { ecrRepository, splitImage, tagOf } from '../model/image/image.ts';
import { listed } from '../model/text/words.ts';
import type { Adoption } from './adoption.ts';
import { code, labelsOf } from './markdown.ts';
import { trustSteps } from './trust-file.ts';
import { targetsPathFor } from './workflow-file.ts';

/** How many managed policies a role may have, unless its quota is raised. */
const POLICIES_IN_ROLE = 10;

export function latestWarning(adoptions: readonly Adoption[], named: (name: string) => string): string | undefined {
  const labels = adoptions.filter(
    ({ choice }) => choice && tagOf(choice.image) === 'latest' && !splitImage(choice.image).digest,
  );
  if (labels.length === 0) return undefined;
  return `The image of ${listed(labels.map(({ label }) => named(label)))} is ${named(':latest')}, which cannot be rolled back: each push replaces it. Deploy every build under a tag of its own, such as its commit.`;
}

/** What it takes to deploy from GitHub Actions, as a list in Markdown. */
export function ciChecklist(adoptions: readonly Adoption[], targetsPath: string, policyCount: number): string {
  const unresolved = adoptions.filter(
    ({ choice }) => choice && splitImage(choice.image).digest && !ecrRepository(choice.image),
  );
  const secure = adoptions.filter(({ parameter }) => parameter.current?.secure);
  const items = [
    ...trustSteps(adoptions),
    policyCount === 1
      ? 'Give the role the policy of permissions that init wrote.'
      : `The policy is too long for IAM, so init wrote it in ${policyCount} parts. Give each, as a managed policy, to the role.`,
    policyCount > POLICIES_IN_ROLE
      ? `A role holds ${POLICIES_IN_ROLE} managed policies by default. Shorten the lists of ARNs with \`*\`, or give the services several roles.`
      : undefined,
    latestWarning(adoptions, code),
    unresolved.length > 0
      ? `The image of ${labelsOf(unresolved)} stays on a digest, and only ECR is asked for one. So give \`image-tag\` as \`TAG@sha256:DIGEST\`.`
      : undefined,
    secure.length > 0
      ? `The parameter of ${labelsOf(secure)} is a SecureString. Under a key of your own, also allow \`kms:Decrypt\`, \`kms:Encrypt\` and \`kms:GenerateDataKey\` on that key.`
      : undefined,
    "In the GitHub environment, put the role's ARN in the variable `AWS_ROLE_ARN`, and the region in `AWS_REGION`.",
    `Commit \`workflow.yml\` as \`.github/workflows/ecs.yml\`, and ${code(targetsPath)} as ${code(targetsPathFor('ENVIRONMENT'))}, with that environment's name. A build that calls the workflow gets \`production\` unless it names another.`,
    'Run the workflow with `dry-run`, then call it from your build in place of the other deploy tool.',
  ];
  return present(items)
    .map((item) => `- ${item}`)
    .join('\n');
}
