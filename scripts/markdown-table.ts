/** The first row is the header. Prettier lines the columns up. */
export function table(rows: string[][]): string {
  const [header, ...body] = rows;
  return [header!, header!.map(() => '---'), ...body].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
