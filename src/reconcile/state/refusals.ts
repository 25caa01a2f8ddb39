import { messageOf, Refusal, wordsOf } from '../../errors.ts';
import { groupBy } from '../../model/collections.ts';
import type { Cause } from '../../model/result.ts';
import { joined, merged, say, type Words } from '../../model/text/cure.ts';
import { listed } from '../../model/text/words.ts';
import { failure, secondary, type Failure } from './outcome.ts';

const MOST_REASONS = 10;

/** A refusal with a cause of its own in the result. */
export class CausedRefusal extends Refusal {
  constructor(
    words: Words,
    readonly resultCause: Cause,
  ) {
    super(words);
  }
}

/** A refusal of the whole run that keeps each target's own error, by label. */
export class TargetsRefused extends Refusal {
  constructor(readonly errors: ReadonlyMap<string, unknown>) {
    const lines = [...groupBy(errors, ([, error]) => messageOf(error))].map(
      ([, entries]) =>
        say`${listed(entries.map(([label]) => label))}: ${merged(entries.map(([, error]) => wordsOf(error)))}`,
    );
    const more = lines.length > MOST_REASONS ? [`And ${lines.length - MOST_REASONS} more.`] : [];
    super(joined([...lines.slice(0, MOST_REASONS), ...more], '\n'));
  }
}

/** What one target ends with when the run, or its part of the run, is refused. */
export function refusalOf(error: unknown, label: string): Failure {
  const own = error instanceof TargetsRefused ? error.errors.get(label) : error;
  if (!own) return secondary(failure('refused', 'Not touched, because another target was refused.'));
  return failure(own instanceof CausedRefusal ? own.resultCause : 'refused', wordsOf(own));
}
