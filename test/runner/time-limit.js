const LIMIT_MS = 300_000 * Number(process.env.LAW_EFFORT ?? 1);

/** A reporter that ends the run when a file hangs, since the light runner has no time limit of its own. */
export default class TimeLimit {
  timers = new Map();

  onTestFileStart({ path }) {
    const giveUp = () => {
      console.error(`${path} has not ended in ${LIMIT_MS / 1000} s.`);
      process.exit(1);
    };
    this.timers.set(path, setTimeout(giveUp, LIMIT_MS).unref());
  }

  onTestFileResult({ path }) {
    clearTimeout(this.timers.get(path));
  }
}
