const REPORT = "process.on('exit', () => console.error(process.resourceUsage().maxRSS))";

/** The environment of a step that prints its peak memory as it ends. */
export const REPORTING_MEMORY = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(REPORT)}` };

export const peakMegabytes = (stderr: string): number => (Number(stderr) * 1024) / 1e6;
