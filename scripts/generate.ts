import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { parse, stringify } from 'yaml';
import { FEATURES, policyFor, SIDS, type Scope } from '../src/aws/policy.ts';
import { WORKFLOW_FILE } from '../src/init/workflow-file.ts';
import { FILE_OUTPUTS, OUTPUTS } from '../src/report/outputs.ts';
import { inputOf, TOP_LEVEL_NAMES, type InputName } from '../src/settings/inputs.ts';
import { inputsPage } from './inputs-page.ts';
import { table } from './markdown-table.ts';
import { targetsSchema } from './targets-schema.ts';

const NOTICE = 'Generated from src/settings/inputs.ts and src/report/outputs.ts by `npm run generate`.';

const STEP_OUTPUTS = Object.entries({ ...OUTPUTS, ...FILE_OUTPUTS });

function actionFile(): string {
  const inputs = TOP_LEVEL_NAMES.map((name) => {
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
    outputs: Object.fromEntries(STEP_OUTPUTS.map(([name, description]) => [name, { description }])),
    runs: { using: 'node24', main: 'dist/action.js', post: 'dist/post.js', 'post-if': 'always()' },
  };
  return `# ${NOTICE}\n${stringify(action, { lineWidth: 0 })}`;
}

const WORKFLOW = '.github/workflows/deploy.yml';

/** The job's environment makes the GitHub deployment, its token may not comment, a plan is too secret for an artifact, and a command needs the caller's tools. */
const NOT_PASSED_IN: InputName[] = [
  'github-environment',
  'github-token',
  'pull-request-comment',
  'terraform-plan',
  'verify-command',
];

/** An input without a default stays a string: GitHub would pass `false` or `0` for one that was left out. */
function workflowInput(name: InputName): object {
  const { description, default: fallback } = inputOf(name);
  const typed: unknown = fallback === undefined ? undefined : parse(fallback);
  return { description, type: typeof (typed ?? ''), default: typed };
}

/** Fills in the marked parts of the reusable workflow. */
function reusableWorkflow(): string {
  const inputs = TOP_LEVEL_NAMES.filter((name) => !NOT_PASSED_IN.includes(name));
  const outputs = Object.entries(OUTPUTS);
  const parts: Record<string, unknown[][]> = {
    inputs: inputs.map((name) => [name, workflowInput(name)]),
    with: inputs.map((name) => [name, `\${{ inputs.${name} }}`]),
    outputs: outputs.map(([name, description]) => [
      name,
      { description, value: `\${{ jobs.reconcile.outputs.${name} }}` },
    ]),
    'job outputs': outputs.map(([name]) => [name, `\${{ steps.reconcile.outputs.${name} }}`]),
  };
  const fill = (_: string, opening: string, margin: string, part: string): string => {
    const yaml = stringify(Object.fromEntries(parts[part]!), { lineWidth: 0 });
    return opening + `${yaml}# end`.replace(/^/gm, margin);
  };
  return readFileSync(WORKFLOW, 'utf8').replace(/^(( *)# npm run generate: (.*)\n)[^]*?# end$/gm, fill);
}

const IAM_PAGE = 'docs/iam.md';

const EXAMPLE_SCOPE: Scope = {
  partition: 'aws',
  region: 'REGION',
  account: 'ACCOUNT',
  clusters: ['prod'],
  services: ['prod/api'],
  families: ['api'],
  parameters: ['/prod/api/image-tag'],
  roles: ['arn:aws:iam::ACCOUNT:role/api-task', 'arn:aws:iam::ACCOUNT:role/api-execution'],
  volumeRoles: ['arn:aws:iam::ACCOUNT:role/api-volumes'],
  logGroups: ['/ecs/api'],
  codeDeployApplications: ['api'],
};

/** Fills in the table of features and the policy. The rest of the page is written by hand. */
function iamPage(): string {
  const rows = Object.entries(FEATURES).map(([feature, sids]) => [feature, sids.map((sid) => `\`${sid}\``).join(', ')]);
  const { Version, Statement } = policyFor(EXAMPLE_SCOPE, SIDS);
  // Prettier keeps a statement on one line if it is given on one, and fits.
  const statements = Statement.map((statement) => JSON.stringify(statement)).join();
  return readFileSync(IAM_PAGE, 'utf8')
    .replace(/^\| Feature .*(\n\|.*)*/m, () => table([['Feature', 'Statements'], ...rows]))
    .replace(/(?<=```json\n)[^`]*/, () => `{"Version":"${Version}","Statement":[${statements}]}\n`);
}

const FILES = {
  'action.yml': actionFile(),
  'docs/reference/inputs.md': inputsPage(NOTICE),
  [IAM_PAGE]: iamPage(),
  'targets.schema.json': targetsSchema(NOTICE),
  [WORKFLOW]: reusableWorkflow(),
  'examples/workflows/manual.yml': WORKFLOW_FILE,
};

// With --check it writes nothing, and fails if a file is not what it would write.
for (const [filepath, draft] of Object.entries(FILES)) {
  const text = await format(draft, { ...(await resolveConfig(filepath)), filepath });
  if (!process.argv.includes('--check')) writeFileSync(filepath, text);
  else if (readFileSync(filepath, 'utf8') !== text) {
    console.error(`${filepath} does not match the code. Run: npm run generate`);
    process.exitCode = 1;
  }
}
