import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { stringify } from 'yaml';
import { groupBy } from '../src/model/collections.ts';
import { OUTPUTS } from '../src/report/outputs.ts';
import { INPUT_NAMES, inputOf, SECTIONS } from '../src/settings/inputs.ts';

const NOTICE = 'Generated from src/settings/inputs.ts and src/report/outputs.ts by `npm run generate`.';

function actionFile(): string {
  const inputs = INPUT_NAMES.map((name) => {
    const { description, default: fallback } = inputOf(name);
    return [
      name,
      { description, required: false, default: name === 'github-token' ? '${{ github.token }}' : fallback },
    ];
  });
  const action = {
    name: 'ecs-reconcile',
    description: "Deploy to Amazon ECS, record the image in SSM, and leave Terraform's plan empty",
    branding: { icon: 'refresh-cw', color: 'orange' },
    inputs: Object.fromEntries(inputs),
    outputs: Object.fromEntries(Object.entries(OUTPUTS).map(([name, description]) => [name, { description }])),
    runs: { using: 'node24', main: 'dist/action.js', post: 'dist/post.js', 'post-if': 'always()' },
  };
  return `# ${NOTICE}\n${stringify(action, { lineWidth: 0 })}`;
}

function table(rows: string[][]): string {
  const [header, ...body] = rows;
  return [header!, header!.map(() => '---'), ...body].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function reference(): string {
  const code = (text: string | undefined): string => (text ? `\`${text}\`` : '');
  const sections = [...groupBy(INPUT_NAMES, (name) => inputOf(name).section)].map(([section, names]) => {
    const rows = names.map((name) => [code(name), code(inputOf(name).default), inputOf(name).description]);
    return `### ${SECTIONS[section]}\n\n${table([['Input', 'Default', 'Meaning'], ...rows])}`;
  });
  return [
    `<!-- ${NOTICE} -->`,
    '# Inputs and outputs',
    '## Inputs',
    'Each input is also a flag of the [command line](command-line.md). An empty input counts as not given.',
    ...sections,
    '## Outputs',
    'They are set on failure too. With many targets, those that hold one value speak of the first service. ' +
      '[Endings](endings.md) lists the statuses and the keys of `details`.',
    table([['Output', 'Meaning'], ...Object.entries(OUTPUTS).map(([name, meaning]) => [code(name), meaning])]),
  ].join('\n\n');
}

// With --check it writes nothing, and fails if a file is not what it would write.
for (const [filepath, draft] of Object.entries({ 'action.yml': actionFile(), 'docs/reference.md': reference() })) {
  const text = await format(draft, { ...(await resolveConfig(filepath)), filepath });
  if (!process.argv.includes('--check')) writeFileSync(filepath, text);
  else if (readFileSync(filepath, 'utf8') !== text) {
    console.error(`${filepath} does not match the code. Run: npm run generate`);
    process.exitCode = 1;
  }
}
