import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, cpSync, existsSync, openSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../../src/errors.ts';
import { Account } from './account.ts';

const STACKS = 'aws-test/stacks';
const SETTINGS = 'terraform.tfvars.json';

export interface Settings {
  name: string;
  account: string;
  region: string;
  blue_green: boolean;
  first_tag: string;
}

/** A copy of stack/ with its state. The folder stays for as long as anything of it may be left in AWS. */
export class Stack {
  readonly folder: string;
  /** The one that stack/roles.tf makes for ecs-reconcile. */
  readonly role: string;

  private constructor(readonly settings: Settings) {
    this.folder = join(STACKS, settings.name);
    this.role = `arn:aws:iam::${settings.account}:role/${settings.name}`;
  }

  static prepare(given: Omit<Settings, 'name'>): Stack {
    const policy = /```json([^`]*"Sid"[^`]*)```/.exec(readFileSync('docs/iam.md', 'utf8'))![1];
    const stack = new Stack({ ...given, name: `reconcile-test-${randomBytes(4).toString('hex')}` });
    cpSync('scripts/test-aws/stack', stack.folder, { recursive: true });
    cpSync('modules/image', join(stack.folder, 'modules/image'), { recursive: true });
    writeFileSync(join(stack.folder, SETTINGS), JSON.stringify({ ...stack.settings, policy }));
    return stack;
  }

  static leftBehind(): Stack[] {
    return (existsSync(STACKS) ? readdirSync(STACKS) : []).flatMap((name) => {
      const file = join(STACKS, name, SETTINGS);
      return existsSync(file) ? new Stack({ ...(JSON.parse(readFileSync(file, 'utf8')) as Settings), name }) : [];
    });
  }

  turnBreakerOn(): void {
    writeFileSync(join(this.folder, 'breaker.auto.tfvars'), 'breaker = true\n');
  }

  /**
   * Terraform always gets to finish, since one that is cut short can lose track of what it has made. So it has a process
   * group of its own, which Ctrl-C does not reach, and writes to a file, which outlives a kill.
   */
  async attempt(...args: string[]): Promise<{ code: number; output: string }> {
    const log = join(this.folder, 'terraform.log');
    const file = openSync(log, 'w');
    const env = { ...process.env, TF_INPUT: '0', TF_CLI_ARGS: '-no-color', TF_WORKSPACE: 'default' };
    const child = spawn('terraform', args, { cwd: this.folder, env, detached: true, stdio: ['ignore', file, file] });
    closeSync(file);
    const [code] = (await once(child, 'close').catch((error: unknown) => {
      throw new Error(`Install Terraform 1.10 or later, and put it on the PATH (${messageOf(error)}).`);
    })) as [number];
    return { code, output: readFileSync(log, 'utf8') };
  }

  async terraform(...args: string[]): Promise<void> {
    const { code, output } = await this.attempt(...args);
    if (code !== 0) throw new Error(`terraform ${args[0]} exited with ${code}.\n${output}`);
  }

  async destroy(stopped: AbortSignal): Promise<void> {
    const { name, region } = this.settings;
    // Without a state nothing was applied, and `init` may be what failed.
    if (existsSync(join(this.folder, 'terraform.tfstate'))) {
      await this.terraform('init');
      // After a kill, an apply may still be running.
      await this.terraform('destroy', '-auto-approve', '-lock-timeout=15m');
      for (const key of ['api', 'web', 'probe']) await new Account(stopped, region).deleteRevisions(`${name}-${key}`);
    }
    rmSync(this.folder, { recursive: true });
  }
}
