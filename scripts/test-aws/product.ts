import { spawn } from 'node:child_process';
import { resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { once } from 'node:events';
import type { TestService } from './account.ts';

export interface Ending {
  exit: number;
  status: string;
  inSync: boolean;
  cause?: string;
  log: string;
}

export type Flags = Record<string, string>;

/** Runs the committed bundle's command line on one service, as the stack's role. */
export class Product {
  constructor(
    private readonly service: TestService,
    private readonly role: string,
    private readonly keepLog: (log: string) => void,
  ) {}

  async run(command: string, flags: Flags = {}, cancelWhen?: () => Promise<boolean>): Promise<Ending> {
    const { account, where, parameter } = this.service;
    const given = Object.entries({ ...where, 'ssm-parameter': parameter, ...flags });
    const args = [command, '--json', ...given.map(([name, value]) => `--${name}=${value}`)];
    // It gets none of the owner's credentials, and not their name.
    const inherited = Object.entries(process.env).filter(([name]) => !/^(GITHUB_|AWS_PROFILE$)/.test(name));
    const env = { ...Object.fromEntries(inherited), USER: 'test-aws', ...(await account.assume(this.role)) };
    account.stopped.throwIfAborted();

    const child = spawn(process.execPath, ['--import', './scripts/test-aws/tap.js', resolve('dist/cli.js'), ...args], {
      env,
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    const cancel = (): boolean => child.kill('SIGTERM');
    account.stopped.addEventListener('abort', cancel);
    if (cancelWhen)
      void account
        .until('the moment to cancel', async () => child.exitCode !== null || cancelWhen())
        .then(cancel, cancel);
    const [json, log, [exit]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
    account.stopped.removeEventListener('abort', cancel);

    this.keepLog(`$ ecs-reconcile ${args.join(' ')}\n${log}exit ${exit}\n\n`);
    const result = JSON.parse(json || '{}') as { status: string; 'in-sync': boolean; details?: { cause?: string }[] };
    return { exit, status: result.status, inSync: result['in-sync'], cause: result.details?.[0]?.cause, log };
  }
}
