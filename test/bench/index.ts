import { benchOdds } from './odds';

await benchOdds();
