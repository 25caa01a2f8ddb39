import { Refusal } from '../../errors.ts';
import { unique } from '../collections.ts';
import { say, withInput } from '../text/cure.ts';
import { listed, warning, type Note } from '../text/words.ts';
import { parameterPath, type Need } from './needs.ts';

/** What AWS says of something that a definition names. What it leaves open is absent. */
export type Presence =
  { is: 'missing' | 'deleted' } | { is: 'there'; newestVersion?: number; stages?: string[]; platforms?: string[] };

/** A certain reason why a new task will not start. */
export interface Lack {
  text: string;
  cure: string;
  need?: Need;
}

const MOST_LISTED = 25;

/** A runtime also takes these spellings, and its architecture's 32-bit images. */
const TAKEN_FOR: Record<string, RegExp> = { amd64: /^(amd64|x86[_-]64|i?386)$/, arm64: /^(arm|aarch64)/ };

/** Whether AWS's "no" would be certain. `account` is the task's. */
export function canBeLookedFor({ kind, name, region, account: owner }: Need, account: string | undefined): boolean {
  if (kind === 'image') return true;
  const isPlaced = (owner ?? account) === account && /^[a-z]+(-[a-z]+)+-\d+$/.test(region ?? 'home-region-1');
  // SSM lists no parameter of AWS's own, and one name that it cannot have would fail the whole question.
  if (kind === 'parameter') return isPlaced && /^\/(?!aws|ssm)[\w./-]{1,1000}$/i.test(parameterPath(name));
  return isPlaced && (kind === 'secret' || /^[\w./#-]{1,512}$/.test(name));
}

export function lackOf(need: Need, presence: Presence | undefined, home: string): Lack | undefined {
  const { kind, name, region = home, variant = '', container, use } = need;
  // A plain word may be the secret itself, pasted where its name belongs.
  const isSafeToShow = kind === 'log group' || /^(arn:|\/)/.test(name);
  const it = kind === 'image' ? name : `the ${kind} ${isSafeToShow ? name : 'that it names'}`;
  const lack = (what: string, cure: string): Lack => ({
    need,
    text: `Container ${container}, ${use}: ${it} ${what}.`,
    cure,
  });

  if (presence?.is === 'missing') return lack(`is not in ${kind === 'image' ? 'ECR' : region}`, cureForMissing(need));
  if (presence?.is === 'deleted') return lack('is scheduled for deletion', 'Restore the secret, or name another.');
  if (presence?.is !== 'there' || !variant) return undefined;
  const { newestVersion = Infinity, stages, platforms } = presence;
  if (Number(variant) > newestVersion || stages?.includes(variant) === false) {
    return lack(`has no version ${variant}`, 'Name a version that exists.');
  }
  if (!platforms || platforms.some((platform) => runsOn(variant, platform))) return undefined;
  return lack(
    `is for ${listed(platforms)}, and the task runs on ${variant}`,
    'Build the image for that too, or set runtimePlatform.',
  );
}

function runsOn(host: string, image: string): boolean {
  const [[hostOs, hostArchitecture = ''], [os, architecture = '']] = [host.split('/'), image.split('/')];
  return os === hostOs && TAKEN_FOR[hostArchitecture]?.test(architecture) !== false;
}

function cureForMissing({ kind, account }: Need): string {
  if (kind === 'image') return 'Push the image again, or deploy one that exists.';
  if (kind === 'log group') return 'Create the log group, or correct its name and awslogs-region.';
  const hint = kind === 'parameter' && !account ? ' To name a secret in Secrets Manager, give its ARN.' : '';
  return `Create the ${kind}, or correct its name.${hint}`;
}

export function describeLacks(lacks: readonly Lack[]): string {
  const more = lacks.length > MOST_LISTED ? [`And ${lacks.length - MOST_LISTED} more.`] : [];
  const texts = lacks.slice(0, MOST_LISTED).map(({ text }) => text);
  return [...texts, ...more, ...unique(lacks.map(({ cure }) => cure))].join(' ');
}

export const warningOfLacks = (lacks: readonly Lack[]): Note | undefined =>
  lacks.length > 0 ? warning(`New tasks may not start. ${describeLacks(lacks)}`) : undefined;

export const refusalOverLacks = (lacks: readonly Lack[]): Refusal =>
  new Refusal(
    say`New tasks could not start. ${describeLacks(lacks)} To deploy all the same, set ${withInput('override', 'preflight')}.`,
  );
