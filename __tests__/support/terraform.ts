import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { REPO } from './account.ts';
import { mustRun, ROOT, startProcess } from './bundle.ts';
import { tool, toolPath } from './tools.ts';

// OpenTofu finds the same plugin folder only under the provider's whole address.
const PROVIDER_ADDRESS = {
  terraform: { required_providers: { aws: { source: 'registry.terraform.io/hashicorp/aws' } } },
};
const OFFLINE = {
  ...PROVIDER_ADDRESS,
  provider: { aws: { skip_credentials_validation: true, skip_metadata_api_check: true } },
};

/** Real Terraform or OpenTofu with the real AWS provider, in a folder of a runner's workspace. */
export class Terraform {
  constructor(runner, program = 'terraform') {
    this.runner = runner;
    this.program = tool(program);
    this.options = {
      cwd: join(runner.workspace, 'terraform'),
      env: {
        ...runner.env,
        HOME: runner.workspace,
        CHECKPOINT_DISABLE: '1',
        TF_INPUT: '0',
        TF_CLI_ARGS: '-no-color',
        TF_VAR_repository: REPO,
        TF_VAR_execution_role_arn: 'arn:aws:iam::111122223333:role/execution',
        TF_VAR_subnets: '["subnet-1"]',
      },
    };
  }

  /** Copies a folder of the repository in, as it is. */
  copy(folder) {
    cpSync(join(ROOT, folder), this.options.cwd, { recursive: true });
    return this;
  }

  /** Copies `modules/image` in, where `source = "../modules/image"` finds it. */
  copyModule(root = ROOT) {
    cpSync(join(root, 'modules/image'), join(this.runner.workspace, 'modules/image'), { recursive: true });
    this.runner.file('modules/image/offline_override.tf.json', PROVIDER_ADDRESS);
    return this;
  }

  /** Copies a folder of `examples/terraform` in, with the module if it uses that. */
  copyExample(name) {
    this.copy(`examples/terraform/${name}`);
    if (name === 'module') this.copyModule().edit('main.tf', '../../../modules/image', '../modules/image');
    return this;
  }

  write(name, content) {
    this.runner.file(`terraform/${name}`, content);
  }

  read(name) {
    return readFileSync(join(this.options.cwd, name), 'utf8');
  }

  edit(name, from, to) {
    const text = this.read(name);
    if (!(from instanceof RegExp ? from.test(text) : text.includes(from))) throw new Error(`${name} has no ${from}`);
    this.write(name, text.replace(from, to));
  }

  run(...args) {
    return mustRun(this.program, args, this.options);
  }

  /** The settings with which the provider asks nothing of the real AWS. */
  offline(folder = '.') {
    this.write(`${folder}/offline_override.tf.json`, OFFLINE);
  }

  async init() {
    this.offline();
    await this.run('init', `-plugin-dir=${toolPath('plugins')}`);
  }

  /** Applies the configuration or a saved plan, and lets the rollouts that it started finish. */
  async apply(...args) {
    await this.applyMidRollout(...args);
    await this.runner.untilSteady();
  }

  /** An apply that does not wait for ECS, for when a rollout is held or will never finish. */
  applyMidRollout(...args) {
    return this.run('apply', '-auto-approve', '-parallelism=30', ...args);
  }

  /** An apply that must fail. Gives its errors on one line, since Terraform wraps them. */
  async refusedApply(...args) {
    const command = ['apply', '-auto-approve', '-parallelism=30', ...args];
    const { code, stdout, stderr } = await startProcess(this.program, command, this.options).done;
    if (code === 0) throw new Error(`The apply was not refused:\n${stdout}`);
    return stderr.replace(/\s+/g, ' ');
  }

  /** `empty` when `plan -detailed-exitcode` exits 0, else Terraform's own count of the changes. */
  async plan(...flags) {
    const args = ['plan', '-detailed-exitcode', '-out=tfplan', '-parallelism=30', ...flags];
    const { code, stdout, stderr } = await startProcess(this.program, args, this.options).done;
    if (code !== 0 && code !== 2) throw new Error(stdout + stderr);
    return code === 0 ? 'empty' : (/^Plan: .*/m.exec(stdout)?.[0] ?? stdout);
  }

  /** The last plan as JSON, in a file of the workspace. */
  async show() {
    return this.runner.file('plan.json', await this.run('show', '-json', 'tfplan'));
  }

  /** Plans, and gives the plan check's exit code, with its warnings and errors as `level address: text`. */
  async check(...flags) {
    const plan = await this.plan(...flags);
    const { code, details } = await this.runner.checkPlan(await this.show());
    const notes = details.flatMap(({ target, notes: own }) =>
      own.map(({ level, text }) => `${level} ${target}: ${text}`),
    );
    return { plan, code, findings: notes.filter((note) => !note.startsWith('notice')), notes };
  }
}

/** An example after `init` and its first apply. */
export async function appliedExample(runner, name, program) {
  const terraform = new Terraform(runner, program).copyExample(name);
  await terraform.init();
  await terraform.apply();
  return terraform;
}

/** What `act` gives, and what was written to AWS meanwhile. */
export async function withWrites(runner, act) {
  const before = runner.writes().length;
  return [await act(), runner.writes().slice(before)];
}

/** The variable that the examples set, in the revision that the service is set to. */
export const logLevel = (runner) => runner.scheduler().primary.definition.containerDefinitions[0].environment[0].value;
