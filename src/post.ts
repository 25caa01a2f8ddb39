import { postStep } from './hosts/actions.ts';
import { exit } from './hosts/process.ts';

await exit(await postStep());
