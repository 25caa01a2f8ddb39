const EXITED = {
  stopCode: 'EssentialContainerExited',
  stoppedReason: 'Essential container in task exited',
  exitCode: 1,
};

/** The PRIMARY deployment's tasks exit. With `forGood`, so do those that replace them. */
export function crash(scheduler, { tasks = Infinity, forGood = true } = {}) {
  const { primary } = scheduler;
  if (forGood) primary.behaviour = 'crash';
  for (const each of scheduler.tasksOf(primary).slice(0, tasks)) scheduler.die(each, EXITED);
}
