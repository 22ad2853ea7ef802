export { commands } from './commands';
export { queries } from './queries';
