import { groupBy, unique } from '../model/collections.ts';
import { worstFirst, type SpelledTarget } from '../model/result.ts';

/** Something that is said of one target or more. */
export interface Shared {
  subjects: string[];
  text: string;
}

/** Why targets have failed. Their messages differ only in the first sentence, if at all. */
export interface Reason extends Shared {
  /** The first sentences, where they differ. `text` is then what follows them. */
  openings: Shared[];
}

const MOST_NAMED_OF_ALL = 5;

export const whoOf = (subjects: readonly string[], total: number): string =>
  subjects.length === total && total > MOST_NAMED_OF_ALL ? `All ${total} targets` : subjects.join(', ');

/** Whom it is about, unless it begins by saying so. */
export function prefixOf({ subjects, text }: Shared, total: number): string {
  const who = whoOf(subjects, total);
  return text.replace(/^The deploy of /, '').startsWith(`${who} `) ? '' : `${who}: `;
}

/** Takes what holds for several targets out of what is said of each. */
export function splitShared(
  targets: readonly SpelledTarget[],
  textsOf: (target: SpelledTarget) => string[],
): { shared: Shared[]; ownOf: (target: SpelledTarget) => string[] } {
  const all = targets.flatMap((entry) => unique(textsOf(entry)).map((text) => ({ subject: entry.target, text })));
  const byText = groupBy(all, ({ text }) => text);
  return {
    shared: [...byText]
      .filter(([, alike]) => alike.length > 1)
      .map(([text, alike]) => ({ subjects: alike.map(({ subject }) => subject), text })),
    ownOf: (target) => textsOf(target).filter((text) => byText.get(text)?.length === 1),
  };
}

/** Each reason once, and first the one that the others follow from. */
export function reasonsOf(failed: readonly SpelledTarget[]): Reason[] {
  const messages = worstFirst(failed).map(({ target, message, isHeldBack }) => {
    const [, opening = '', rest = message] = /^(.*?\.) (.+)$/s.exec(message) ?? [];
    // That it was not touched is all that such an opening says, and what follows says so too.
    return { target, opening: isHeldBack && opening.startsWith(`${target} `) ? '' : opening, rest };
  });
  return [...groupBy(messages, ({ rest }) => rest)].map(([rest, alike]) => {
    const subjects = alike.map(({ target }) => target);
    const openings = [...groupBy(alike, ({ opening }) => opening)]
      .filter(([text]) => text)
      .map(([text, same]) => ({ subjects: same.map(({ target }) => target), text }));
    const [first] = openings;
    return first?.subjects.length === subjects.length
      ? { subjects, openings: [], text: `${first.text} ${rest}` }
      : { subjects, openings, text: rest };
  });
}
