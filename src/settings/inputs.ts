import { AssignPublicIp, LaunchType, LogDriver, PropagateTags } from '@aws-sdk/client-ecs';

export interface Input {
  /** A heading of the reference and of `--help`. `run` inputs cannot be set for one target alone. */
  section: 'run' | 'target' | 'rollout' | 'render' | 'service' | 'one-off' | 'codedeploy';
  description: string;
  /** A boolean is a flag without a value on the command line. */
  boolean?: true;
  /** Only defaults that depend on nothing else. The description gives the rest. */
  default?: string;
  /** Asks for something to be deployed, so `check` and `sync` refuse it. */
  deploys?: true;
  /** It has a meaning only in an item of `targets`, so it is no input of the action and no flag. */
  isOwn?: true;
  /** Says which targets are meant, or where they are recorded, so another command on them needs it too. */
  identifies?: true;
  /** What it may be besides text, in an item of `targets`. */
  form?: 'number' | 'list' | 'pairs' | 'object' | 'objects';
  choices?: readonly string[];
}

/** The one table of inputs. action.yml, the command line's flags, targets.schema.json and docs/reference/inputs.md are made from it. */
const INPUTS = {
  mode: {
    section: 'run',
    default: 'deploy',
    description: '`deploy`, `rollback`, `continue`, `status`, `check`, `sync`, `freeze` or `unfreeze`.',
  },
  'dry-run': { section: 'run', boolean: true, default: 'false', description: 'Print the plan and write nothing.' },
  override: {
    section: 'run',
    description:
      "Refusals to pass over, by comma: `parameter` uses a parameter that seems to be another image's, or whose log lists other targets, `image-check` deploys an image that ECR lacks, `preflight` deploys although something that a task needs is missing, `freeze` deploys a frozen target, `older-commit` deploys over a newer commit, and `turn` takes over from the run that holds the deploy log, instead of waiting for it.",
  },
  targets: {
    section: 'run',
    description:
      'A YAML list of unlike services or families. An item overrides any input that is not about the whole run.',
  },
  'targets-file': {
    section: 'run',
    identifies: true,
    description: 'A file that holds the `targets` list, as YAML or JSON.',
  },
  only: {
    section: 'run',
    identifies: true,
    description:
      'Work on these targets only, by comma or line. Those that share a parameter or a family with one come along, and so does a family whose one-off task must run first.',
  },
  'deploy-log': {
    section: 'run',
    default: 'auto',
    description:
      '`auto` uses the deploy log if it exists and the role may read it. `true` creates it, and refuses a deploy that cannot write it. `false` ignores it.',
  },
  commit: {
    section: 'run',
    description:
      'The commit that the image was built from. In a deploy that is given an image it defaults to the one that the workflow built, where its event or the tag shows that.',
  },
  reason: { section: 'run', description: 'Why, for the deploy log and the summary. `mode: freeze` requires it.' },
  history: {
    section: 'run',
    description: 'How many past deploys `mode: status` shows. Defaults to 5 for one target, and to none for several.',
  },
  'terraform-plan': { section: 'run', description: 'With `mode: check`: a file from `terraform show -json`.' },
  'github-environment': { section: 'run', description: 'Report to GitHub Deployments under this environment.' },
  'pull-request-comment': {
    section: 'run',
    boolean: true,
    default: 'false',
    description: "Keep a check's or a dry run's summary in one comment on the pull request.",
  },
  'github-token': {
    section: 'run',
    description:
      "For GitHub Deployments, the comment, and to ask which of two commits is older. Defaults to the job's token.",
  },
  'max-retries': {
    section: 'run',
    description: 'The most retries of one AWS call. Defaults to 7 after a fault, and 30 when throttled.',
  },
  'wait-max-delay-seconds': {
    section: 'run',
    description: 'The longest pause between polls. Polls are 1 s apart, and up to 10 s when throttled.',
  },

  cluster: { section: 'target', identifies: true, default: 'default', description: "The cluster's name or ARN." },
  service: {
    section: 'target',
    form: 'list',
    identifies: true,
    description: 'A name or ARN, or several, by comma or line. Without it the definition is only registered.',
  },
  image: {
    section: 'target',
    form: 'pairs',
    deploys: true,
    description: 'An image reference, or lines of `container=reference`.',
  },
  'image-tag': { section: 'target', deploys: true, description: "Keep the container's repository and change its tag." },
  'image-from': {
    section: 'target',
    deploys: true,
    description:
      "`running` keeps the image that runs. A parameter's name or ARN takes the tag or digest that it holds, in this container's own repository.",
  },
  'container-name': {
    section: 'target',
    form: 'list',
    identifies: true,
    description:
      "One or several, by comma. Defaults to those in the image's repository, else the one whose image the parameter names or the definition changes, else the essential one.",
  },
  'task-definition': { section: 'target', description: 'Start from this file, JSON or YAML.' },
  'task-definition-arn': { section: 'target', description: 'Start from this registered definition.' },
  'task-definition-family': { section: 'target', description: "Start from this family's latest ACTIVE revision." },
  'task-definition-revision': {
    section: 'target',
    form: 'number',
    description: 'Start from this revision of `task-definition-family`.',
  },
  'ssm-parameter': {
    section: 'target',
    form: 'pairs',
    identifies: true,
    description:
      'Where to record the image: a name or ARN, or lines of `container=name`. `{service}` and `{cluster}` are filled in.',
  },
  'ssm-format': {
    section: 'target',
    choices: ['auto', 'tag', 'digest', 'image'],
    identifies: true,
    default: 'auto',
    description: 'What the parameter holds: `tag`, `digest`, `image`, or `auto` to keep the form that it has.',
  },
  'image-tag-fields': {
    section: 'target',
    form: 'list',
    identifies: true,
    description: 'Environment variables and labels that hold the tag too, such as `DD_VERSION`, by comma or line.',
  },
  'immutable-image-tags': {
    section: 'target',
    boolean: true,
    default: 'false',
    description: 'Tags never move, so the same tag again needs no restart.',
  },
  'image-only': {
    section: 'target',
    boolean: true,
    default: 'false',
    description: 'Refuse any change beyond the images and `image-tag-fields`.',
  },
  'pin-digest': {
    section: 'target',
    boolean: true,
    default: 'false',
    description: 'Deploy `repository@digest`, resolved in ECR. A parameter that holds tags still gets the tag.',
  },

  'wait-for-service-stability': {
    section: 'rollout',
    boolean: true,
    default: 'true',
    description: 'If false, record the image at once, unproven.',
  },
  'wait-until': {
    section: 'rollout',
    default: 'completed',
    description:
      '`completed` waits for ECS. `serving` ends once the new image has all the traffic. `paused` ends at a pause, for `mode: continue`.',
  },
  wave: {
    section: 'rollout',
    default: '1',
    isOwn: true,
    description: 'In an item of `targets` only: lower waves are steady and verified before higher ones start.',
  },
  'verify-command': {
    section: 'rollout',
    description:
      'A shell command that must succeed for each service, after steady state and before the image is recorded.',
  },
  'keep-revisions': {
    section: 'rollout',
    description: "After a success, deregister all but this many of the family's revisions. Any that is in use stays.",
  },
  'wait-for-minutes': {
    section: 'rollout',
    form: 'number',
    default: '30',
    description:
      "How long a rollout or a one-off task may take, how long a run waits for its turn, and how long `check` and `sync` wait for a rollout. Fractions work. The service's bake and shift times are added.",
  },
  'rollback-on-failure': {
    section: 'rollout',
    boolean: true,
    description: 'Go back when the rollout fails or is cancelled. Defaults to true, and to false in `mode: rollback`.',
  },
  'max-failed-tasks': {
    section: 'rollout',
    form: 'number',
    description:
      "Fail at this many failed tasks; `off` leaves the verdict to ECS. Defaults to the breaker's own threshold, else half the desired count and at least 3.",
  },

  'environment-variables': {
    section: 'render',
    form: 'pairs',
    deploys: true,
    description: 'Lines of `NAME=value` to set. Quotes keep a value of several lines whole.',
  },
  secrets: { section: 'render', form: 'pairs', deploys: true, description: 'Lines of `NAME=valueFrom` to set.' },
  'env-files': {
    section: 'render',
    form: 'list',
    deploys: true,
    description: "S3 object ARNs, one a line. They replace the container's.",
  },
  'docker-labels': { section: 'render', form: 'pairs', deploys: true, description: 'Lines of `key=value` to set.' },
  'log-configuration-log-driver': {
    section: 'render',
    choices: [...Object.values(LogDriver), 'logentries' as LogDriver],
    deploys: true,
    description: "The container's log driver.",
  },
  'log-configuration-options': {
    section: 'render',
    form: 'pairs',
    deploys: true,
    description: 'Lines of `key=value` for the log driver.',
  },
  command: {
    section: 'render',
    form: 'list',
    deploys: true,
    description: "The container's command: words, or a JSON array. Quotes keep words together.",
  },
  'task-role-arn': { section: 'render', deploys: true, description: "The task's role." },
  'execution-role-arn': { section: 'render', deploys: true, description: "The task's execution role." },
  'keep-null-value-keys': {
    section: 'render',
    form: 'list',
    description: 'Keys of the file whose empty values are to stay, by comma.',
  },

  'desired-count': {
    section: 'service',
    form: 'number',
    deploys: true,
    description: 'Set the desired count. Left alone by default.',
  },
  'force-new-deployment': {
    section: 'service',
    boolean: true,
    default: 'false',
    deploys: true,
    description: 'Restart the tasks even when nothing changed.',
  },
  'enable-ecs-managed-tags': {
    section: 'service',
    boolean: true,
    deploys: true,
    description: "Turn ECS's managed tags on or off, for the service and the one-off task.",
  },
  'propagate-tags': {
    section: 'service',
    choices: Object.values(PropagateTags),
    deploys: true,
    description: '`SERVICE`, `TASK_DEFINITION` or `NONE`.',
  },
  'service-managed-ebs-volume-name': {
    section: 'service',
    deploys: true,
    description: 'A volume of the definition that is configured at launch.',
  },
  'service-managed-ebs-volume': {
    section: 'service',
    form: 'object',
    deploys: true,
    description: "That volume's settings, as JSON. `{}` removes it from the service.",
  },

  'run-task': {
    section: 'one-off',
    boolean: true,
    default: 'false',
    deploys: true,
    description: 'Run a task on the new definition before any service is updated.',
  },
  'wait-for-task-stopped': {
    section: 'one-off',
    boolean: true,
    description: 'Wait for that task and judge it. Defaults to true when the run has a service.',
  },
  'run-task-container-overrides': {
    section: 'one-off',
    form: 'objects',
    description: 'A JSON array of container overrides.',
  },
  'run-task-subnets': {
    section: 'one-off',
    form: 'list',
    description: "Subnet ids, by comma. Defaults to the service's.",
  },
  'run-task-security-groups': {
    section: 'one-off',
    form: 'list',
    description: "Security group ids, by comma. Defaults to the service's.",
  },
  'run-task-assign-public-IP': {
    section: 'one-off',
    choices: Object.values(AssignPublicIp),
    description: "`ENABLED` or `DISABLED`. Defaults to the service's.",
  },
  'run-task-launch-type': {
    section: 'one-off',
    choices: Object.values(LaunchType),
    description: "Defaults to the service's, and without one to `FARGATE`.",
  },
  'run-task-capacity-provider-strategy': {
    section: 'one-off',
    form: 'objects',
    description: "A JSON array, which wins over the launch type. Defaults to the service's.",
  },
  'run-task-started-by': { section: 'one-off', default: 'GitHub-Actions', description: "The task's `startedBy`." },
  'run-task-tags': { section: 'one-off', form: 'objects', description: 'A JSON array of tags.' },
  'run-task-managed-ebs-volume-name': {
    section: 'one-off',
    description: 'A volume of the definition that is configured at launch.',
  },
  'run-task-managed-ebs-volume': {
    section: 'one-off',
    form: 'object',
    description: "That volume's settings, as JSON.",
  },

  'codedeploy-appspec': {
    section: 'codedeploy',
    identifies: true,
    description: 'The AppSpec file. Defaults to `appspec.yaml` if that exists, else one is made from the service.',
  },
  'codedeploy-application': {
    section: 'codedeploy',
    identifies: true,
    description: 'Defaults to the one that last deployed the service, else `AppECS-{cluster}-{service}`.',
  },
  'codedeploy-deployment-group': {
    section: 'codedeploy',
    identifies: true,
    description: 'Defaults to the one that last deployed the service, else `DgpECS-{cluster}-{service}`.',
  },
  'codedeploy-deployment-description': { section: 'codedeploy', description: 'Cut to 512 characters.' },
  'codedeploy-deployment-config': { section: 'codedeploy', description: "Defaults to the deployment group's." },
} as const satisfies Record<string, Input>;

export type InputName = keyof typeof INPUTS;

export const INPUT_NAMES = Object.keys(INPUTS) as InputName[];

/** Those that a workflow or the command line can give. */
export const TOP_LEVEL_NAMES = INPUT_NAMES.filter((name) => !(INPUTS[name] as Input).isOwn);

export const inputOf = (name: InputName): Input => INPUTS[name];

type WithChoices = {
  [Name in InputName]: (typeof INPUTS)[Name] extends { choices: unknown } ? Name : never;
}[InputName];

export const choicesOf = <Name extends WithChoices>(name: Name): (typeof INPUTS)[Name]['choices'] =>
  INPUTS[name].choices;

/** Input names are not case-sensitive in a workflow, so they are not here either. */
export function inputNamed(spelling: string): InputName | undefined {
  return INPUT_NAMES.find((name) => name.toLowerCase() === spelling.toLowerCase());
}

export const SECTIONS: Record<Input['section'], string> = {
  run: 'The whole run',
  target: 'What to deploy and record',
  rollout: 'Waiting and going back',
  render: 'Changing the definition',
  service: 'Changing the service',
  'one-off': 'A one-off task',
  codedeploy: 'CodeDeploy',
};
