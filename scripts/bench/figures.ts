export interface Figure {
  measure: string;
  value: string;
  /** Absent for a figure that is only there to compare with. */
  target?: { text: string; isMet: boolean };
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)]! + sorted[Math.ceil(middle)]!) / 2;
}

export const inSeconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;
