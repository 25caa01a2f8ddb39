import { Refusal } from '../../errors.ts';
import { familyOf, shortName } from '../../model/arn.ts';
import { unique } from '../../model/collections.ts';
import { nameOfChange } from '../../model/definition/compare.ts';
import { repositoryIn } from '../../model/definition/definition.ts';
import { changesBeyondImages } from '../../model/image/recording.ts';
import { listed, warning, type Note } from '../../model/text/words.ts';
import { listedName } from '../lookups/left-out.ts';
import { scanServices } from '../lookups/revision-users.ts';
import type { Context } from '../state/context.ts';
import { logsOf } from './observe.ts';
import type { Plan } from './plan.ts';

/**
 * Where two environments share a family, its latest revision may be the other's, with that one's role and database.
 * It may also be a canary's, so only another role or repository refuses the run.
 */
export async function othersSettings(context: Context, plan: Plan, all: readonly Plan[]): Promise<Note[]> {
  const { observed, intent } = plan;
  const { live, current, latest, base } = observed;
  if (!live || !current || !latest || intent.source !== 'latest') return [];
  const inherited = changesBeyondImages(intent.recipe, current.definition, base);
  const relocated = Object.keys(intent.recipe.images).filter((name) => {
    const [running, latestOne] = [repositoryIn(current.definition, name), repositoryIn(base, name)];
    const isGiven = observed.target.image.shared !== undefined || name in observed.target.image.named;
    return !isGiven && running !== undefined && running !== latestOne;
  });
  const differences = [...inherited.map(nameOfChange), ...relocated.map((name) => `the repository of ${name}`)];
  if (differences.length === 0) return [];

  const own = [...all.map((other) => listedName(other.intent)), ...logsOf(observed).flatMap(({ log }) => log.targets)];
  const { uses } = await scanServices(context, all);
  const owners: string[] = [];
  for (const { revision, service, isSetTo } of uses) {
    if (!service || !isSetTo || own.includes(service) || familyOf(revision) !== base.family) continue;
    const { definition } = await context.aws.definitions.recall(revision);
    const hasRepositories = relocated.every((name) => repositoryIn(definition, name) === repositoryIn(base, name));
    if (hasRepositories && changesBeyondImages(intent.recipe, definition, base).length === 0) owners.push(service);
  }
  if (owners.length === 0) return [];

  const [theirs, ours] = [shortName(latest.arn), shortName(current.arn)];
  const what =
    `${theirs}, the family's latest revision, has the settings of ${listed(unique(owners))}, which this run does not deploy. ` +
    `It differs from ${ours}, which this service runs, in ${listed(differences)}.`;
  const keep = `To keep this service's own settings, give it task-definition-arn: ${ours}, and then a family of its own.`;
  const changesRole = base.taskRoleArn !== current.definition.taskRoleArn && !observed.target.roles.taskRoleArn;
  if (changesRole || relocated.length > 0)
    throw new Refusal(`${what} ${keep} If it is meant to get those, give task-definition-arn: ${theirs}.`);
  return [warning(`${what} This run takes those too, which is right if that is a canary. ${keep}`)];
}
