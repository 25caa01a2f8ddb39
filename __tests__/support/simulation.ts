import { setMaxListeners } from 'node:events';
import { run, runPost } from '../../src/hosts/run.ts';
import { isSettled } from '../../src/reconcile/modes/resume.ts';
import { outputsOf } from '../../src/report/outputs.ts';
import { Account, PARAMETER } from './account.ts';
import { NEVER, SimulatedClock } from './simulated-clock.ts';

export const API = { cluster: 'prod', service: 'api', 'ssm-parameter': PARAMETER };

/** Matches one run's calls of an operation. */
export const by = (run, operation) => (call) => call.caller === run.caller && call.operation === operation;

export const statuses = ({ targets }) => Object.fromEntries(targets.map(({ target, status }) => [target, status]));

export function seededRandom(seed) {
  let state = seed;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** Runs the source in this process, through the real SDK and over HTTP, on a simulated clock. */
export class Simulation extends Account {
  runs = 0;

  static async open(options) {
    const clock = new SimulatedClock();
    const simulation = await super.open({ now: clock.now, idle: clock.idle, ...options });
    return Object.assign(simulation, { clock });
  }

  /** A run that went on would call whichever test is given the port next. */
  close() {
    this.clock.stop();
    return super.close();
  }

  /** Deploys to `api` unless the inputs say otherwise. */
  run(inputs, env) {
    return this.start(inputs, env).done;
  }

  deploy(tag, inputs, env) {
    return this.run({ 'image-tag': tag, ...inputs }, env);
  }

  start(inputs, env) {
    const given = Object.entries({ ...API, ...inputs }).filter(([, value]) => value !== undefined);
    return this.launch(
      (host) => run(Object.fromEntries(given.map(([name, value]) => [name, String(value)])), host),
      env,
    );
  }

  launch(work, env) {
    const { clock, aws } = this;
    const caller = `RUN${++this.runs}`;
    const cancel = new AbortController();
    // Its timers die with it, or the clock would jump to them.
    const death = new AbortController();
    setMaxListeners(0, death.signal);
    const journal = new Map();
    const lines = [];
    const notes = { notice: [], warning: [], error: [] };
    let isKilled = false;
    let onKill;
    const killed = new Promise((resolve) => (onKill = resolve));
    // A killed run's code never goes on from whatever it was waiting for.
    const mortal = (start) => (isKilled ? NEVER : start().finally(() => isKilled && NEVER));
    const host = {
      sink: {
        line: (text) => lines.push({ text, at: clock.now() }),
        note: (level, text) => notes[level].push(text) && lines.push({ text: `${level}: ${text}`, at: clock.now() }),
      },
      clock: {
        now: clock.now,
        sleep: (ms, signal) =>
          mortal(() => clock.sleep(ms, signal ? AbortSignal.any([signal, death.signal]) : death.signal)),
        limit: (ms, io) => mortal(() => clock.limit(ms, io)),
      },
      random: seededRandom(this.runs),
      access: {
        region: this.world.region,
        endpoint: aws.url,
        credentials: { accessKeyId: caller, secretAccessKey: 'dummy' },
      },
      workspace: this.workspace,
      env: { PATH: process.env.PATH, ...env },
      showsDebug: this.showsDebug,
      cancelled: cancel.signal,
      journal: {
        save: (entry) => isKilled || journal.set(entry.intent.index, JSON.stringify(entry)),
        saveGitHubDeployment() {},
      },
    };
    const startedAt = clock.now();
    const finished = work(host).then((outcome) => ({
      ...outcome,
      outputs: outputsOf(outcome),
      lines,
      log: lines.map(({ text }) => text).join('\n'),
      warnings: notes.warning,
      notices: notes.notice,
      endedAt: clock.now(),
      took: clock.now() - startedAt,
    }));
    const entries = () => [...journal.values()].map((json) => JSON.parse(json));
    return {
      caller,
      done: Promise.race([finished, killed]),
      cancel: () => cancel.abort(),
      kill() {
        isKilled = true;
        death.abort();
        onKill({ status: 'killed' });
      },
      isSettled: () => isSettled(entries()),
      post: () => this.launch((postHost) => runPost(entries(), postHost)).done,
    };
  }
}

/** Opens accounts that are closed after each test. */
export function opener(Kind = Simulation) {
  const opened = [];
  afterEach(() => Promise.all(opened.splice(0).map((account) => account.close())));
  /** `service` is the settings of `api`, or false for an account without it. */
  return async (service = {}, options = {}) => {
    const account = await Kind.open(options);
    opened.push(account);
    if (service) account.addService(service);
    return account;
  };
}
