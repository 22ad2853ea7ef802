import { run } from './run';

const { output, error } = run(process.argv.slice(2));
if (output) console.log(output);
if (error) console.error(error);
// Exiting outright would cut piped output short.
process.exitCode = error ? 1 : 0;
