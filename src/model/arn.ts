export interface Arn {
  partition: string;
  service: string;
  region: string;
  account: string;
  resource: string;
}

export function parseArn(text: string): Arn | undefined {
  const match = /^arn:([^:]+):([^:]+):([^:]*):([^:]*):(.+)$/.exec(text);
  if (!match) return undefined;
  return { partition: match[1]!, service: match[2]!, region: match[3]!, account: match[4]!, resource: match[5]! };
}

/** The last part of an ARN: a service's name, a task's id, or `family:revision`. A name stays as it is. */
export function shortName(nameOrArn: string): string {
  return nameOrArn.slice(nameOrArn.lastIndexOf('/') + 1);
}

export function familyOf(taskDefinition: string): string {
  return shortName(taskDefinition).split(':')[0]!;
}

/** 0 when there is no revision to speak of. */
export function revisionNumber(taskDefinition: string | undefined): number {
  return Number(shortName(taskDefinition ?? '').split(':')[1] ?? 0);
}

export function isHigherRevision(candidate: string | undefined, than: string | undefined): boolean {
  if (!candidate || !than) return false;
  return familyOf(candidate) === familyOf(than) && revisionNumber(candidate) > revisionNumber(than);
}

export const newestFirst = (a: string, b: string): number => revisionNumber(b) - revisionNumber(a);

const CONSOLE_HOSTS: Record<string, string> = {
  aws: 'console.aws.amazon.com',
  'aws-cn': 'console.amazonaws.cn',
  'aws-us-gov': 'console.amazonaws-us-gov.com',
};

/** A console page in the partition and region of `arn`. Partitions without a public console get no link. */
export function consoleLink(arn: string | undefined, path: string): string | undefined {
  const parsed = parseArn(arn ?? '');
  const host = parsed && CONSOLE_HOSTS[parsed.partition];
  return parsed && host && `https://${parsed.region}.${host}/${path}?region=${parsed.region}`;
}
