/** The SDK's paginators would call past our pacing and retries. */
export async function allPages<T>(
  readPage: (token: string | undefined) => Promise<[items: T[] | undefined, next: string | undefined]>,
): Promise<T[]> {
  const all: T[] = [];
  let token: string | undefined;
  do {
    const [items = [], next] = await readPage(token);
    all.push(...items);
    token = next;
  } while (token);
  return all;
}
