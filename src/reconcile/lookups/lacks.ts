import type { Aws } from '../../aws/connect.ts';
import { SECOND } from '../../clock.ts';
import { parseArn } from '../../model/arn.ts';
import { chunks, groupBy, present } from '../../model/collections.ts';
import type { Definition } from '../../model/definition/definition.ts';
import { canBeLookedFor, lackOf, type Lack, type Presence } from '../../model/definition/lacks.ts';
import { parameterPath, type Need } from '../../model/definition/needs.ts';
import { notice } from '../../model/text/words.ts';
import type { Override } from '../../settings/types.ts';
import type { Context } from '../state/context.ts';

/** What was created a moment ago may not show yet. */
const LOOK_AGAIN_AFTER = 1.5 * SECOND;
/** How long AWS may be silent. A runner may have no route to one of these APIs, and a rollback must not wait for that. */
const PATIENCE = 8 * SECOND;

interface Source {
  action: string;
  namesPerCall: number;
  /** An answer for each name. */
  ask(aws: Aws, names: string[], region: string, isSecondLook: boolean): Promise<(Presence | undefined)[]>;
}

const SOURCES: Record<Need['kind'], Source> = {
  parameter: {
    action: 'ssm:DescribeParameters',
    namesPerCall: 50,
    ask: (aws, names, region) => aws.parametersIn(region).presenceOf(names),
  },
  secret: {
    action: 'secretsmanager:DescribeSecret',
    namesPerCall: 1,
    ask: async (aws, [name = ''], region) => [await (await aws.secrets()).presenceOf(name, region)],
  },
  'log group': {
    action: 'logs:DescribeLogGroups',
    namesPerCall: 50,
    ask: async (aws, names, region, isSecondLook) => (await aws.logs()).presenceOf(names, region, isSecondLook),
  },
  image: {
    action: 'ecr:DescribeImages',
    namesPerCall: 1,
    ask: async (aws, [name = ''], _region, isSecondLook) => [
      await (await aws.registry()).presenceOf(name, isSecondLook),
    ],
  },
};

/** What one definition's tasks need. `ownArn` is any ARN in their account. */
export interface Start {
  definition: Definition;
  needs: Need[];
  ownArn?: string;
  /** The deployed container. Its needs are asked for first, since a role may be limited to those. */
  lead?: string;
}

/** Of each start's needs, those that AWS has twice said that it lacks. No value is read, and a denial is no finding. */
export async function findLacks(
  context: Context,
  starts: readonly Start[],
  overrides: readonly Override[],
): Promise<Lack[][]> {
  const { aws, clock, report } = context;
  const wanted = starts.map(({ definition, needs, ownArn }) => {
    // ECS takes a role only from the task's own account.
    const account = parseArn(ownArn ?? definition.executionRoleArn ?? '')?.account;
    return needs.filter(
      (need) => canBeLookedFor(need, account) && !(need.kind === 'image' && overrides.includes('image-check')),
    );
  });
  const lackIn = (need: Need): Lack | undefined => lackOf(need, aws.presences.get(keyOf(aws, need)), aws.region);
  const leading = wanted.flatMap((needs, index) => needs.filter(({ container }) => container === starts[index]?.lead));
  const byKind = groupBy([...leading, ...wanted.flat()], ({ kind }) => kind);
  const open = new Set(byKind.keys());
  let heardAt = clock.now();
  const onAnswer = (): unknown => (heardAt = clock.now());
  const lookTwice = async ([kind, needs]: [Need['kind'], Need[]]): Promise<void> => {
    const unasked = needs.filter((need) => !aws.presences.has(keyOf(aws, need)));
    await look(aws, kind, unasked, false, onAnswer);
    const lacking = needs.filter(lackIn);
    if (lacking.length > 0) await clock.sleep(LOOK_AGAIN_AFTER);
    await look(aws, kind, lacking, true, onAnswer);
    open.delete(kind);
  };

  const [looks, done] = [Promise.all([...byKind].map(lookTwice)), new AbortController()];
  while (open.size > 0 && clock.now() < heardAt + PATIENCE) {
    await Promise.race([looks, clock.sleep(heardAt + PATIENCE - clock.now(), done.signal)]);
  }
  done.abort();
  for (const kind of open) {
    report({
      kind: 'note',
      note: notice(`${SOURCES[kind].action} gave no answer in time, so no ${kind} was checked.`),
    });
  }
  return wanted.map((needs) => present(needs.filter(({ kind }) => !open.has(kind)).map(lackIn)));
}

const nameOf = ({ kind, name }: Need): string => (kind === 'parameter' ? parameterPath(name) : name);
const keyOf = ({ region: home }: Aws, need: Need): string => `${need.kind} ${need.region ?? home} ${nameOf(need)}`;

async function look(
  aws: Aws,
  kind: Need['kind'],
  needs: readonly Need[],
  isSecondLook: boolean,
  onAnswer: () => unknown,
): Promise<void> {
  const source = SOURCES[kind];
  const distinct = new Map(needs.map((need) => [keyOf(aws, need), need]));
  // The first call decides whether the role may ask, and a role may be kept out of other regions.
  const regions = [...groupBy(distinct.values(), ({ region = aws.region }) => region)].sort(
    ([a], [b]) => Number(b === aws.region) - Number(a === aws.region),
  );
  const ask = async (region: string, batch: Need[]): Promise<void> => {
    const answers = await aws.extras.ifGranted(source.action, () =>
      source.ask(aws, batch.map(nameOf), region, isSecondLook),
    );
    for (const [index, need] of batch.entries()) aws.presences.set(keyOf(aws, need), answers?.[index]);
    onAnswer();
  };
  await Promise.all(
    regions.flatMap(([region, own]) => chunks(own, source.namesPerCall).map((batch) => ask(region, batch))),
  );
}
