import { shortName } from '../../model/arn.ts';
import { cached } from '../../model/collections.ts';
import { imageIn } from '../../model/definition/definition.ts';
import { tagOf } from '../../model/image/image.ts';
import { displayValue, type Parameter } from '../../model/image/parameter.ts';
import { pastDeploys, pastFreezes, type PastDeploy } from '../../model/log/history.ts';
import type { Register } from '../../model/log/register.ts';
import { historyIfAllowed } from '../lookups/recorded-values.ts';
import type { Observed } from '../plan/observe.ts';
import type { Context } from '../state/context.ts';

/** The newest `most` entries of each target's history. Targets that share a parameter have one between them. */
export class Histories {
  private readonly byParameter = new Map<string, Promise<PastDeploy[]>>();

  constructor(
    private readonly context: Context,
    private readonly most: number,
  ) {}

  async of(
    observed: Observed,
    container: string,
    parameter: Parameter | undefined,
    register: Register | undefined,
    expected: string | undefined,
  ): Promise<PastDeploy[] | undefined> {
    if (this.most === 0) return undefined;
    const key = parameter && !parameter.isUnknown ? parameter.name : `target ${observed.index}`;
    const history = cached(this.byParameter, key, () =>
      historyOf(this.context, observed, container, parameter, register, expected),
    );
    const timeOf = ({ ended, started }: PastDeploy): number => Date.parse(ended ?? started ?? '') || 0;
    return (await history).toSorted((a, b) => timeOf(b) - timeOf(a)).slice(0, this.most);
  }
}

/** From the log. What came before it is in the parameter's history, or else in the family's revisions. */
async function historyOf(
  { aws }: Context,
  { current }: Observed,
  container: string,
  parameter: Parameter | undefined,
  register: Register | undefined,
  expected: string | undefined,
): Promise<PastDeploy[]> {
  const name = parameter && !parameter.isUnknown ? parameter.name : undefined;
  const versions =
    name && register?.version
      ? await aws.extras.attempt('to show past deploys', name, () => aws.deployLogs.history(name))
      : [];
  const logged = pastDeploys(versions ?? [], register?.log.claims ?? []);
  const freezes = pastFreezes(versions ?? []);
  const recorded = name === undefined ? undefined : await historyIfAllowed(aws, name);
  if (recorded) {
    const logStart = Date.parse(logged.at(-1)?.started ?? '');
    const earlier = recorded.filter(({ writtenAt = '' }) => !(Date.parse(writtenAt) >= logStart)).reverse();
    const asPast = (version: Parameter): PastDeploy => ({
      value: displayValue(version, expected),
      ended: version.writtenAt,
      by: version.writtenBy && shortName(version.writtenBy),
      outcome: 'recorded',
    });
    return [...logged, ...freezes, ...earlier.map(asPast)];
  }
  const registered: PastDeploy[] = [];
  for await (const { arn, active, definition, registeredAt } of current && logged.length === 0
    ? aws.definitions.recent(current.arn)
    : []) {
    const image = imageIn(definition, container);
    const outcome = active ? 'registered' : 'deregistered';
    registered.push({
      value: image && (tagOf(image) ?? image),
      revision: shortName(arn),
      ended: registeredAt,
      outcome,
    });
  }
  return [...logged, ...freezes, ...registered];
}
