import { TOP_LEVEL_NAMES, inputOf, type Input, type InputName } from '../settings/inputs.ts';
import type { Settings } from '../settings/types.ts';

export type CommandName = Settings['mode'] | 'init';

export interface Command {
  summary: string;
  /** The flags of an example. */
  example: string;
  /** Those that have a use in it. Its help shows no others. */
  flags: readonly InputName[];
  /** For a flag that means something else here than in the modes. */
  meanings?: Partial<Record<InputName, string>>;
}

const inSection = (...sections: Input['section'][]): InputName[] =>
  TOP_LEVEL_NAMES.filter((name) => sections.includes(inputOf(name).section));

/** What every command takes: which targets are meant, and how to call AWS. */
const COMMON: InputName[] = [
  ...TOP_LEVEL_NAMES.filter((name) => inputOf(name).identifies),
  'targets',
  'task-definition-family',
  'deploy-log',
  'max-retries',
  'wait-max-delay-seconds',
];

const API = '--cluster prod --service api --ssm-parameter /prod/api/image-tag';

/** A new mode does not compile until it is here. */
export const COMMANDS: Record<CommandName, Command> = {
  deploy: {
    summary: 'Roll an image out, record it, and go back if it fails.',
    example: `${API} --image-tag v42`,
    flags: TOP_LEVEL_NAMES.filter((name) => !['mode', 'terraform-plan', 'history'].includes(name)),
  },
  rollback: {
    summary: 'Go back to the previous image, or to the one that is named.',
    example: `${API} --dry-run`,
    flags: [
      ...COMMON,
      ...inSection('target', 'rollout', 'codedeploy'),
      'dry-run',
      'override',
      'commit',
      'reason',
      'github-environment',
      'pull-request-comment',
      'github-token',
    ],
  },
  continue: {
    summary: 'Continue a paused deployment, wait for it, and record it.',
    example: `${API} --image-tag v42`,
    flags: [
      ...COMMON,
      ...inSection('rollout'),
      'image',
      'image-tag',
      'image-from',
      'dry-run',
      'reason',
      'github-environment',
      'github-token',
    ],
  },
  status: {
    summary: 'Show what runs, who put it there, and what ran before. It writes nothing.',
    example: API,
    flags: [...COMMON, 'history'],
  },
  check: {
    summary: 'Say what is out of sync, or what a Terraform plan would do. It writes nothing.',
    example: API,
    flags: [...COMMON, 'terraform-plan', 'wait-for-minutes', 'pull-request-comment', 'github-token'],
  },
  sync: {
    summary: 'Make the parameter and the latest revision match what runs.',
    example: `${API} --dry-run`,
    flags: [...COMMON, 'dry-run', 'override', 'reason', 'wait-for-minutes', 'pull-request-comment', 'github-token'],
  },
  freeze: {
    summary: 'Refuse deploys until unfreeze. A rollback still works.',
    example: `${API} --reason 'Checkout is down'`,
    flags: [...COMMON, 'reason', 'dry-run', 'override'],
  },
  unfreeze: {
    summary: 'Lift a freeze.',
    example: API,
    flags: [...COMMON, 'dry-run', 'override'],
  },
  init: {
    summary: 'Write the files and the steps that adopt running services. It only reads AWS.',
    example: '--cluster prod --out adopt',
    flags: ['cluster', 'terraform-plan', 'max-retries'],
    meanings: {
      cluster: 'Adopt the services of this cluster. Repeat it for several. Without it, those of the plan.',
      'terraform-plan': 'A file from `terraform show -json`. With it, the steps fit your Terraform.',
    },
  },
};

export const COMMAND_NAMES = Object.keys(COMMANDS) as CommandName[];

export const isCommand = (word: string | undefined): word is CommandName => COMMAND_NAMES.some((name) => name === word);
