import { shortName } from '../../model/arn.ts';
import { groupBy } from '../../model/collections.ts';
import { isImageChange } from '../../model/definition/compare.ts';
import { imageIn } from '../../model/definition/definition.ts';
import { splitImage, tagOf } from '../../model/image/image.ts';
import type { RunResult } from '../../model/result.ts';
import { listed, warning, type Note } from '../../model/text/words.ts';
import type { Settings } from '../../settings/types.ts';
import { readDrift } from '../lookups/drift.ts';
import { chooseRollbacks } from '../plan/choose-rollback.ts';
import { registersOf, type Observed } from '../plan/observe.ts';
import { planRun } from '../plan/plan-run.ts';
import type { Plan } from '../plan/plan.ts';
import { asFound, readUnderWay, stopWherePossible, type UnderWay } from '../plan/under-way.ts';
import { withoutWaitingChanges } from '../plan/waiting-changes.ts';
import { addNote, type Attempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import { deployAsPlanned } from './deploy.ts';

/** A deploy of the images to go back to. */
export function rollback(context: Context, settings: Settings): Promise<RunResult> {
  const untouched: Attempt[] = [];
  let isPlanned = false;
  const plan = async (all: Observed[]): Promise<Plan[]> => {
    const { chosen, bystanders, sentAlong, notes } = await chooseRollbacks(
      context,
      settings.isWholeList,
      await readUnderWay(context, all),
    );
    const plans = await planRun(context, settings, withoutWaitingChanges(await stopWherePossible(context, chosen)));
    if (isPlanned) return plans;
    isPlanned = true;
    context.report({ kind: 'news', text: headlineOf(plans, settings.dryRun) });
    for (const note of [...notes, ...beyondRelease(plans, sentAlong)]) context.report({ kind: 'note', note });
    untouched.push(...(await Promise.all(bystanders.map((observed) => leaveAlone(context, observed)))));
    if (bystanders.length > 0) context.report({ kind: 'targets', count: plans.length });
    return plans;
  };
  return deployAsPlanned(context, settings, plan, untouched);
}

/** An image that is given goes to the whole list, as in a deploy, though it may have been typed with one service in mind. */
function beyondRelease(plans: readonly Plan[], sentAlong: readonly number[]): Note[] {
  const moved = plans.filter(({ intent, changes }) => sentAlong.includes(intent.index) && changes.some(isImageChange));
  if (moved.length === 0) return [];
  const who = listed(moved.map(({ intent }) => intent.label));
  return [
    warning(
      `The image that is given also goes to ${who}, which the newest release did not move. To choose the targets yourself, name them in only.`,
    ),
  ];
}

function headlineOf(plans: readonly Plan[], isDryRun: boolean): string {
  const moveOf = ({ changes, intent }: Plan): string => {
    const change = changes.find(
      (item) => isImageChange(item) && Object.hasOwn(intent.recipe.images, item.container ?? ''),
    );
    const [from, to] = change
      ? [change.from as string, change.to as string]
      : [undefined, imageIn(intent.wanted, intent.container) ?? ''];
    const name = (image: string): string =>
      splitImage(from ?? to).repository === splitImage(to).repository
        ? (tagOf(image) ?? intent.pinnedTags[image] ?? shortName(image))
        : image;
    return from ? `from ${name(from)} to ${name(to)}` : `on ${name(to)}`;
  };
  const moves = [...groupBy(plans, moveOf)].map(([move, alike]) => ({
    move,
    who: listed(alike.map(({ intent }) => intent.label)),
  }));
  const phrases = (isMoving: boolean): string =>
    listed(
      moves.filter(({ move }) => move.startsWith('from') === isMoving).map(({ who, move }) => `${who} ${move}`),
      5,
    );
  const [going, staying] = [phrases(true), phrases(false)];
  return [
    going && `${isDryRun ? 'Would roll' : 'Rolling'} back ${going}.`,
    staying && `${isDryRun ? 'Would keep' : 'Keeping'} ${staying}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** What is amiss with a target that the run does not touch is said, and does not fail the run. */
async function leaveAlone(context: Context, observed: UnderWay): Promise<Attempt> {
  const looking = asFound(observed);
  const found = await readDrift(context, looking, observed.latest, [looking], registersOf([observed]));
  const drift = found.filter(({ level }) => level !== 'notice').map(({ text }) => warning(text));
  const attempt: Attempt = { ...looking, drift, outcome: { kind: 'unchanged' } };
  for (const note of drift) addNote(context, attempt, note);
  return attempt;
}
