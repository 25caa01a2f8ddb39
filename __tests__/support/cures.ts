const NO_TARGET = { cluster: undefined, service: undefined, 'ssm-parameter': undefined };

/** Runs a cure that a result names. `inputs` are those that named the run's targets. */
export const follow = (sim, { mode, inputs: added, isElsewhere }, inputs) =>
  sim.run({ ...(isElsewhere ? NO_TARGET : inputs), mode, ...added });

/** All that a result says of its targets. */
export const said = ({ targets }) =>
  targets.flatMap(({ message, notes }) => [message, ...notes.map(({ text }) => text)]).join(' ');
