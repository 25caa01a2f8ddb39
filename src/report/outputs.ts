import type { SpelledResult, SpelledTarget } from '../model/result.ts';
import { plainJson } from './plain-text.ts';

/** action.yml, the reusable workflow and docs/reference/inputs.md are made from these tables. */
export const OUTPUTS = {
  status: 'How the run ended. With many targets, the worst of their statuses.',
  'in-sync': '`true` when every service, latest revision and parameter is known to agree.',
  'task-definition-arn': 'The revision that the service is left on. After `reverted`, the one that it went back to.',
  'previous-task-definition-arn': 'The revision that the service was set to at the start.',
  image: 'The image of the revision that the service is left on. In a dry run, the one that would be deployed.',
  'image-tag': "That image's tag.",
  'previous-image': 'The image that the service was set to at the start.',
  'ecs-deployment-id': 'The ECS deployment that the run followed.',
  'codedeploy-deployment-id': 'The CodeDeploy deployment that the run followed.',
  'ssm-parameter-version': "The parameter's version at the end. With several parameters, the first one's.",
  'run-task-arn': 'A JSON array with the ARN of each one-off task.',
  details: 'A JSON array with an entry for each target.',
} as const;

/** Only a step has these: it writes the files. */
export const FILE_OUTPUTS = {
  'task-definition': 'The path of a file with the rendered definition.',
  'details-file':
    'The path of a file with `details`, which past some 100 targets is too long for an environment variable.',
} as const;

export type Outputs = Record<keyof typeof OUTPUTS, string>;

/** An entry's keys are spelled like the outputs. */
export function detailsOf({ targets }: SpelledResult): object[] {
  const spell = (key: string): string => key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  return targets.map(({ isSecondary: _isSecondary, isHeldBack: _isHeldBack, forecast: _forecast, ...entry }) =>
    Object.fromEntries(Object.entries(entry).map(([key, value]) => [spell(key), value])),
  );
}

/** Outputs of a single value speak of the first service. */
export function outputsOf(result: SpelledResult): Outputs {
  const first: Partial<SpelledTarget> = result.targets.find(({ service }) => service) ?? result.targets[0] ?? {};
  const tasks = result.targets.flatMap(({ runTaskArns = [] }) => runTaskArns);
  return {
    status: result.status,
    'in-sync': String(result.inSync),
    'task-definition-arn': first.taskDefinitionArn ?? '',
    'previous-task-definition-arn': first.previousTaskDefinitionArn ?? '',
    image: first.image ?? '',
    'image-tag': first.imageTag ?? '',
    'previous-image': first.previousImage ?? '',
    'ecs-deployment-id': first.ecsDeploymentId ?? '',
    'codedeploy-deployment-id': first.codedeployDeploymentId ?? '',
    'ssm-parameter-version': String(first.parameters?.[0]?.version ?? ''),
    'run-task-arn': tasks.length > 0 ? JSON.stringify(tasks) : '',
    details: plainJson(detailsOf(result)),
  };
}
