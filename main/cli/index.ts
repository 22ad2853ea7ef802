import { run } from './run';

void run(process.argv.slice(2), process.stdout).then((error) => {
  if (error) console.error(error);
  // Exiting outright would cut piped output short.
  process.exitCode = error ? 1 : 0;
});
