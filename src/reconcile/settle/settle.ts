import { familiesOf, guarded, hasService, type Attempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import { assess } from './assess.ts';
import type { Copies } from './copies.ts';
import { locate, noteTakeover } from './locate.ts';
import { recordParameters } from './record.ts';
import { tidyFamily } from './tidy.ts';

/** More corrections than this would mean deploys that finish faster than a parameter can be written. */
const MOST_WRITES = 4;

/**
 * Reads the targets again, then brings parameters and revisions into line with what they run. Success, failure,
 * cancellation, the post step and `mode: sync` all end here.
 */
export async function settle(context: Context, group: readonly Attempt[], copies: Copies): Promise<void> {
  const locateAll = async (): Promise<boolean> => {
    const moved = await Promise.all(group.map((attempt) => locate(context, attempt, group)));
    familiesOf(group).forEach(followServices);
    return moved.includes(true);
  };
  const isLocated = await guarded(context, group, 'read the service again', async () => {
    await locateAll();
    // SSM has no conditional write. If a later deployment completed meanwhile, ours may have overwritten its value.
    for (let writes = 0; writes < MOST_WRITES; writes++) {
      if (!(await recordParameters(context, group)) || !(await locateAll())) break;
    }
  });
  if (!isLocated) return;
  await Promise.all(
    group.map((attempt) => guarded(context, [attempt], 'read what took over', () => noteTakeover(context, attempt))),
  );
  await Promise.all(
    familiesOf(group).map((family) =>
      guarded(context, family, 'bring the revisions into line', async () => {
        const latest = await tidyFamily(context, family, copies);
        if (family[0].intent.blind) return;
        await Promise.all(family.map((attempt) => assess(context, attempt, latest, family, group)));
        shareDrift(family, latest?.arn);
      }),
    ),
  );
}

/** A target with no service is wherever a service that shares its family is. */
function followServices(family: readonly Attempt[]): void {
  const revision = family.find((attempt) => hasService(attempt) && attempt.position)?.position?.revision;
  if (revision) for (const attempt of family) if (!hasService(attempt)) attempt.position = { revision, proven: true };
}

/** The latest revision may be a copy that one service needed to go back, and that hides a change of Terraform's from all. */
function shareDrift(family: readonly Attempt[], latest: string | undefined): void {
  const ofLatest = family.find(({ position }) => position?.revision === latest)?.drift ?? [];
  for (const { position, drift } of family) if (position?.revision !== latest) drift?.push(...ofLatest);
}
