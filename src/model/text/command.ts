/** Such as `bin/rails`, `db:migrate`, `Migrator.dll` or `python3`. */
const NAME = /^(?!.*:\/\/)[A-Za-z_./][A-Za-z_./:-]{0,79}(3[.\d]*)?$/;
const SAYS_WHAT_RUNS =
  /migrat|\.(py|[cm]?js|ts|rb|sh|jar|dll|php)$|^(up|down|upgrade|downgrade|deploy|rollback|reset|head|latest|run)$/i;

/**
 * What a command runs, without its arguments, since the runner does not mask secrets in a comment on a pull request.
 * It keeps the program, scripts, and words that speak of a migration, unless they are among `values`.
 */
export function showableCommand(command: readonly string[], values: readonly string[]): string {
  const wordsIn = (texts: readonly string[]): string[] => texts.flatMap((text) => text.match(/\S+/g) ?? []);
  const hidden = new Set(wordsIn(values));
  return wordsIn(command)
    .map((word, index) => (NAME.test(word) && !hidden.has(word) && (!index || SAYS_WHAT_RUNS.test(word)) ? word : '…'))
    .join(' ')
    .replace(/…( …)+/g, '…');
}
