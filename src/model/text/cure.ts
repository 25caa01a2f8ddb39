export type CureMode = 'deploy' | 'rollback' | 'continue' | 'status' | 'check' | 'sync' | 'freeze' | 'unfreeze';

/** A run that would put a matter right. With no `mode` it is this run again, with these inputs added. */
export interface Cure {
  mode?: CureMode;
  inputs?: Record<string, string>;
  /** It is for targets that the run does not have, and `inputs` name them. */
  isElsewhere?: boolean;
  /** The targets that it is for, as `only` takes them, where the message may be about others. */
  target?: string;
}

/** A mode that is spoken of, and not advised. */
export interface Mention {
  mentions: CureMode;
}

/**
 * A message. Its cures are data, so that each host spells them in its own way, and text from elsewhere, such as a
 * freeze's reason, is never taken for one. It is plain JSON.
 */
export type Words = string | readonly (string | Cure | Mention)[];

export const SYNC: Cure = { mode: 'sync' };
export const ROLLBACK: Cure = { mode: 'rollback' };
export const CONTINUE: Cure = { mode: 'continue' };
export const UNFREEZE: Cure = { mode: 'unfreeze' };
export const withInput = (name: string, value: string): Cure => ({ inputs: { [name]: value } });
export const mention = (mode: CureMode): Mention => ({ mentions: mode });

/** A template that may hold cures and other messages: say`Run ${SYNC}.` */
export function say(texts: TemplateStringsArray, ...values: (Words | Cure | Mention)[]): Words {
  return texts.flatMap((text, index) => [text, values[index] ?? ''].flat()).filter((part) => part !== '');
}

export function joined(messages: readonly (Words | undefined)[], separator = ' '): Words {
  const given = messages.filter((words) => words !== undefined && words !== '') as Words[];
  return given.flatMap((words, index) => (index > 0 ? [separator, words] : [words]).flat());
}

export const curesIn = (words: Words): Cure[] =>
  [words].flat().filter((part): part is Cure => typeof part !== 'string' && !('mentions' in part));

/** One for messages that differ only in whom their cures are for. Its cures are for all of those. */
export function merged(alike: readonly Words[]): Words {
  const all = alike.map((words) => [words].flat());
  return (all[0] ?? []).map((part, index) => {
    const targets = all
      .flatMap((parts) => curesIn(parts.slice(index, index + 1)))
      .flatMap(({ target }) => target ?? []);
    return typeof part === 'string' || targets.length === 0 ? part : { ...part, target: [...new Set(targets)].join() };
  });
}

/** A host's way to write a cure. `subject` is the target or resource that the message is about, if only one. */
export type Spelling = (part: Cure | Mention, subject?: string) => string;

export const asWorkflow: Spelling = (part) => {
  const inputs = 'mentions' in part ? { mode: part.mentions } : { mode: part.mode, ...part.inputs };
  const [first = '', ...others] = Object.entries(inputs).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}: ${value}`,
  );
  return others.length > 0 ? `${first} with ${others.join(' and ')}` : first;
};

export function spell(words: Words, spelling = asWorkflow, subject?: string): string {
  return [words]
    .flat()
    .map((part) => (typeof part === 'string' ? part : spelling(part, subject)))
    .join('');
}
