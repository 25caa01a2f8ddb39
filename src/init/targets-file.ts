import { stringify } from 'yaml';
import { present } from '../model/collections.ts';
import { splitImage } from '../model/image/image.ts';
import { listed } from '../model/text/words.ts';
import { plainLines } from '../report/plain-text.ts';
import type { Adoption } from './adoption.ts';
import { holdsAnotherValue } from './gaps.ts';

const HEADER = `# yaml-language-server: $schema=https://raw.githubusercontent.com/OWNER/ecs-reconcile/v1/targets.schema.json
# The targets of ecs-reconcile, for its targets-file input. Edit it as you like: init reads it, and never rewrites it.
`;

/** No container has this name, so every command refuses the target until the user has chosen. */
const UNDECIDED = 'TODO';

export const targetsFile = (adoptions: readonly Adoption[]): string => [HEADER, ...adoptions.map(itemOf)].join('\n');

function itemOf(adoption: Adoption): string {
  const { ref, running, choice, parameter } = adoption;
  const containers = choice?.containers ?? [UNDECIDED];
  const item = {
    ...(ref ? { service: ref.name, cluster: ref.cluster } : { 'task-definition-family': running.definition.family }),
    'container-name': containers.length === 1 ? containers[0] : containers,
    'ssm-parameter': parameter.name,
    'ssm-format': parameter.format === 'image' ? 'image' : undefined,
    'pin-digest': choice && splitImage(choice.image).digest ? true : undefined,
    'image-tag-fields': choice?.tagFields.length ? choice.tagFields : undefined,
  };
  const others = running.definition.containerDefinitions
    .filter(({ name }) => !containers.includes(name))
    .map(({ name, image }) => `${name} (${image})`);
  const comments = [
    ...(choice && others.length > 0 ? [`Left to Terraform: ${others.join(', ')}`] : []),
    ...questionsOf(adoption, String).map((question) => `TODO: ${question}`),
  ];
  const lines = comments.map((comment) => `  # ${plainLines(comment).join(' ')}\n`);
  return stringify([item], { lineWidth: 0 }) + lines.join('');
}

/** What init cannot tell, and the user has to settle in this file. `named` sets a name off from the words around it. */
export function questionsOf(adoption: Adoption, named: (name: string) => string): string[] {
  const { running, choice, parameter, codeDeploy, disagreesWith, chosen } = adoption;
  const containers = running.definition.containerDefinitions.map(
    ({ name, image }) => `${named(name)} (${named(image)})`,
  );
  return present([
    choice
      ? undefined
      : `Set container-name to the container that you deploy, or to a list of those that share its tag: ${containers.join(', ')}.`,
    ...(choice?.doubts ?? []).map(({ field, text }) => `${named(field)} ${text}`),
    parameter.rivals.length > 0
      ? `Terraform may build its image from ${listed(parameter.rivals.map(named))}, which the plan does not show for certain. If it does, set ssm-parameter to that.`
      : undefined,
    holdsAnotherValue(adoption) && parameter.isRead === 'no' && !chosen
      ? `${named(parameter.name)} exists, and does not name the image that runs. If it is something else's, choose another name.`
      : undefined,
    disagreesWith.length > 0
      ? `It shares its parameter with ${listed(disagreesWith.map(named))}, but runs another image. Deploy one image to all of them, or give each its own family and parameter.`
      : undefined,
    codeDeploy && !codeDeploy.isKnown
      ? `Its CodeDeploy application is not known, so the policy has the console's default, ${named(codeDeploy.application)}. Set codedeploy-application and codedeploy-deployment-group.`
      : undefined,
  ]);
}
