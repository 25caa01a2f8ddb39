import { startGitHub } from '../stand-in/github.ts';

export const commitOf = (number) => number.toString(16).padStart(2, '0').repeat(20);

/** A GitHub, for each test, on which commit 2 follows commit 1 and so on. Gives a job's variables at a commit. */
export function lineOfCommits(length = 10) {
  let github;
  beforeEach(async () => {
    github = await startGitHub();
    for (let number = 1; number <= length; number++)
      github.parents.set(commitOf(number), number > 1 ? commitOf(number - 1) : undefined);
  });
  afterEach(() => github.close());
  return (number) => github.envAt(commitOf(number));
}
