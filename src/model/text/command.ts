const MOST_WORDS = 20;

/** Such as `bin/rails`, `db:migrate`, `Migrator.dll` or `python3`. A generated secret has digits, or capitals side by side. */
const NAME = /^(?!.*([A-Z]{2}|:\/\/))[A-Za-z_./][A-Za-z_./:-]{0,59}$|^python3$/;
const FLAG = /^(--|-[A-Za-z]|--[a-z][a-z-]{0,39})$/;
const SHELL_WORDS = ['-c', '-m', '&&', '||', ';'];

/**
 * A command, up to the first word that may be a value. The runner does not mask secrets in a comment on a pull request,
 * so what follows a flag is left out, and so is whatever is among `values` or does not look like a name.
 */
export function showableCommand(command: readonly string[], values: readonly string[]): string {
  const hidden = new Set(values.flatMap((value) => value.split(/\s+/)));
  const words = command.flatMap((part) => part.split(/\s+/)).filter(Boolean);
  const isShown = (word: string, index: number): boolean => {
    const before = words[index - 1] ?? '';
    const mayBeValue = FLAG.test(before) && before !== '--' && !SHELL_WORDS.includes(before);
    if (index >= MOST_WORDS || hidden.has(word)) return false;
    return FLAG.test(word) || SHELL_WORDS.includes(word) || (NAME.test(word) && !mayBeValue);
  };
  const end = words.findIndex((word, index) => !isShown(word, index));
  return (end < 0 ? words : [...words.slice(0, end), '…']).join(' ');
}
