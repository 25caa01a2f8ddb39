import { groupBy } from '../model/collections.ts';
import { AwsError, hasCode, isFault } from './errors.ts';

/** Few retries, so that a call which the run can do without does not hold it up. */
export const EXTRA_CALL = { retries: 2 };

function asNoAnswer(error: unknown): undefined {
  if (!(error instanceof AwsError)) throw error;
  return undefined;
}

/** Calls that a run can do without. A denial is remembered, not tried again, and reported once. */
export class Extras {
  private readonly denied = new Set<string>();
  private readonly missing = new Map<string, string>();
  private readonly granted = new Map<string, Promise<boolean>>();

  /** Gives `undefined` when AWS denies or fails the call. `benefit` says what is then lost. */
  attempt<T>(benefit: string, resource: string, work: () => Promise<T>): Promise<T | undefined> {
    return this.ifAllowed(benefit, resource, work).catch(asNoAnswer);
  }

  /** The same for an action that a role need not have, so nothing is said. The first call goes alone, to find out. */
  async ifGranted<T>(action: string, work: () => Promise<T>): Promise<T | undefined> {
    const first = this.granted.get(action);
    if (first && !(await first)) return undefined;
    const answer = work();
    if (!first)
      this.granted.set(
        action,
        answer.then(
          () => true,
          (error: unknown) => !isFault(error, 'denied'),
        ),
      );
    return answer.catch(asNoAnswer);
  }

  /** For a check before something is destroyed: a role may be without it, but an outage must not skip it. */
  async ifAllowed<T>(benefit: string, resource: string, work: () => Promise<T>): Promise<T | undefined> {
    const key = `${benefit} ${resource}`;
    if (this.denied.has(key)) return undefined;
    try {
      return await work();
    } catch (error) {
      if (hasCode(error, /NotFound/)) return undefined;
      if (!isFault(error, 'denied')) throw error;
      this.denied.add(key);
      this.noteDenial(error, benefit);
      return undefined;
    }
  }

  isDenied(action: string): boolean {
    return this.missing.has(action);
  }

  noteDenial(error: AwsError, benefit: string): void {
    if (!this.missing.has(error.action)) this.missing.set(error.action, benefit);
  }

  summary(): string | undefined {
    if (this.missing.size === 0) return undefined;
    const parts = [...groupBy(this.missing, ([, benefit]) => benefit)].map(
      ([benefit, entries]) => `${entries.map(([action]) => action).join(' and ')} (${benefit})`,
    );
    return `Went on without these permissions: ${parts.join('; ')}. docs/iam.md has the policy.`;
  }
}
