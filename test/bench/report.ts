export const median = (values) => percentile(values, 0.5);

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function cpuTime(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

export const ms = (time) => `${time < 100 ? time.toFixed(1) : Math.round(time)} ms`;

/** One line a measure. */
export function report(measure, figures, met) {
  console.log(`${measure}: ${figures} ${met ? 'MET' : 'MISSED'}`);
}
