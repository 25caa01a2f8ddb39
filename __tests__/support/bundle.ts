import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';
import { Account, PARAMETER } from './account.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const actionFile = () => parse(readFileSync(join(ROOT, 'action.yml'), 'utf8'));

/** A whole environment: nothing of the developer's AWS set-up gets through. */
export function awsEnvironment(url, region = 'us-east-1') {
  return {
    PATH: process.env.PATH,
    AWS_ENDPOINT_URL: url,
    AWS_REGION: region,
    AWS_ACCESS_KEY_ID: 'DUMMY',
    AWS_SECRET_ACCESS_KEY: 'dummy',
    AWS_EC2_METADATA_DISABLED: 'true',
    AWS_CONFIG_FILE: '/nonexistent',
    AWS_SHARED_CREDENTIALS_FILE: '/nonexistent',
  };
}

export function startProcess(command, args, options) {
  const child = spawn(command, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  return { child, done: once(child, 'close').then(([code]) => ({ code, ...output })) };
}

/** Runs a program that is expected to succeed. */
export async function mustRun(command, args, options) {
  const result = await startProcess(command, args, options).done;
  if (result.code !== 0)
    throw new Error(`${command} ${args.join(' ')} exited with ${result.code}:\n${result.stdout}${result.stderr}`);
  return result.stdout;
}

/** Reads GITHUB_OUTPUT or GITHUB_STATE. */
function readRunnerFile(path) {
  const entries = readFileSync(path, 'utf8').matchAll(/^(.+?)<<(.+)\n([^]*?)\n\2$/gm);
  return Object.fromEntries([...entries].map(([, name, , value]) => [name, value]));
}

/** Runs the committed bundle as the runner does, on the real clock, against a stand-in that is sped up. */
export class Runner extends Account {
  processes: ReturnType<typeof startProcess>[] = [];

  static open(options) {
    return super.open({ speed: 40, ...options });
  }

  /** A process that went on would call whichever test is given the port next. */
  async close() {
    for (const { child } of this.processes) child.kill('SIGKILL');
    await Promise.allSettled(this.processes.map(({ done }) => done));
    return super.close();
  }

  endWithAccount(started) {
    this.processes.push(started);
    return started;
  }

  get env() {
    return awsEnvironment(this.aws.url, this.world.region);
  }

  run(inputs, env) {
    return this.start(inputs, env).done;
  }

  deploy(tag, inputs, env) {
    return this.run({ 'image-tag': tag, ...inputs }, env);
  }

  start(inputs, env) {
    const given = {
      cluster: 'prod',
      service: 'api',
      'ssm-parameter': PARAMETER,
      'wait-max-delay-seconds': 0.1,
      ...inputs,
    };
    const { inputs: declared, runs } = actionFile();
    // The runner sets every declared input, to its default or to nothing.
    const variables = Object.entries(declared).map(([name, { default: fallback = '' }]) => [
      `INPUT_${name.toUpperCase()}`,
      String(given[name] ?? fallback.replace('${{ github.token }}', 'job-token')),
    ]);
    const stepEnv = { ...Object.fromEntries(variables), ...env };
    const main = this.step(join(ROOT, runs.main), stepEnv);
    const post = async (postEnv) => {
      const state = Object.entries((await main.done).state).map(([name, value]) => [`STATE_${name}`, value]);
      return this.step(join(ROOT, runs.post), { ...stepEnv, ...Object.fromEntries(state), ...postEnv }).done;
    };
    return { ...main, post };
  }

  step(script, env) {
    const temp = mkdtempSync(join(this.workspace, 'step-'));
    const files = Object.fromEntries(
      ['OUTPUT', 'STATE', 'STEP_SUMMARY'].map((name) => [`GITHUB_${name}`, join(temp, name)]),
    );
    for (const path of Object.values(files)) writeFileSync(path, '');
    const { child, done } = startProcess(process.execPath, [script], {
      env: { ...this.env, ...files, RUNNER_TEMP: temp, GITHUB_WORKSPACE: this.workspace, ...env },
    });
    const read = (result) => {
      const outputs = readRunnerFile(files.GITHUB_OUTPUT);
      return {
        ...result,
        outputs,
        status: outputs.status,
        details: JSON.parse(outputs.details ?? '[]'),
        state: readRunnerFile(files.GITHUB_STATE),
        summary: readFileSync(files.GITHUB_STEP_SUMMARY, 'utf8'),
        warnings: [...result.stdout.matchAll(/^::warning::(.*)$/gm)].map(([, text]) => text),
      };
    };
    return this.endWithAccount({ child, done: done.then(read) });
  }

  /** `mode: check` with a plan and no other input. */
  checkPlan(path, env) {
    return this.run(
      { mode: 'check', 'terraform-plan': path, cluster: 'default', service: '', 'ssm-parameter': '' },
      env,
    );
  }

  async untilSteady() {
    const isRolling = ({ status, primary }) => status === 'ACTIVE' && primary.rolloutState === 'IN_PROGRESS';
    do {
      await delay(20);
      this.world.time.catchUp();
    } while ([...this.world.services.values()].some(isRolling));
  }

  cli(args, env) {
    const options = { cwd: this.workspace, env: { ...this.env, ...env } };
    return this.endWithAccount(startProcess(process.execPath, [join(ROOT, 'dist/cli.js'), ...args], options));
  }
}
