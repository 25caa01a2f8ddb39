import { groupBy } from '../src/model/collections.ts';
import { listed } from '../src/model/text/words.ts';
import { FILE_OUTPUTS, OUTPUTS } from '../src/report/outputs.ts';
import { INPUT_NAMES, inputOf, SECTIONS, type InputName } from '../src/settings/inputs.ts';
import { table } from './markdown-table.ts';

const MOST_NEEDED: InputName[] = [
  'cluster',
  'service',
  'image',
  'image-tag',
  'image-from',
  'ssm-parameter',
  'container-name',
  'mode',
  'dry-run',
  'targets-file',
  'run-task',
  'wait-for-minutes',
];

/** Those that are there so that a step of AWS's actions keeps working. */
const FOR_AWS_ACTIONS: InputName[] = [
  'task-definition-arn',
  'task-definition-revision',
  'wait-for-service-stability',
  'wait-max-delay-seconds',
  ...INPUT_NAMES.filter((name) => ['render', 'service'].includes(inputOf(name).section)),
];

const IMAGE_INPUTS = [
  ['Input', 'Example', 'Repository', 'Tag or digest'],
  ['`image`', '`registry.example.com/api:v42`', 'As given', 'As given'],
  ['`image-tag`', '`v42`', "The container's own", 'As given'],
  ['`image-from`', '`/staging/api/image-tag`', "The container's own", 'Read from that parameter'],
];

const code = (text: string | undefined): string => (text ? `\`${text}\`` : '');

function inputTable(names: readonly InputName[]): string {
  const rows = names.map((name) => [code(name), code(inputOf(name).default), inputOf(name).description]);
  return table([['Input', 'Default', 'Meaning'], ...rows]);
}

/** The reference of inputs and outputs: those that most people need, the rest by section, and those for AWS's actions. */
export function inputsPage(notice: string): string {
  const setApart = [...MOST_NEEDED, ...FOR_AWS_ACTIONS];
  const rest = INPUT_NAMES.filter((name) => !setApart.includes(name));
  const alsoWholeRun = setApart.filter((name) => inputOf(name).section === 'run').map(code);
  const sections = [...groupBy(rest, (name) => inputOf(name).section)].flatMap(([section, names]) => [
    `## ${SECTIONS[section]}`,
    ...(section === 'run' ? [`An item of \`targets\` cannot set these, nor ${listed(alsoWholeRun, 10)}.`] : []),
    inputTable(names),
  ]);
  const outputs = Object.entries({ ...OUTPUTS, ...FILE_OUTPUTS }).map(([name, meaning]) => [code(name), meaning]);
  return [
    `<!-- ${notice} -->`,
    '# Inputs and outputs',
    '## The inputs that most people need',
    inputTable(MOST_NEEDED),
    '### `image`, `image-tag` or `image-from`',
    'Give one of the three. With none, the definition is deployed with the image that it has. An empty input counts as not given.',
    table(IMAGE_INPUTS),
    ...sections,
    "## For AWS's actions",
    "These keep [a step of AWS's actions](aws-actions.md) working. Where Terraform owns the definition and the service, make such changes there.",
    inputTable(FOR_AWS_ACTIONS),
    '## Outputs',
    'They are set on failure too. With many targets, those that hold one value speak of the first service. ' +
      '[Results](results.md) lists the statuses and the keys of `details`.',
    table([['Output', 'Meaning'], ...outputs]),
  ].join('\n\n');
}
