import { benchFile } from './campaigns';
import { benchOdds } from './odds';
import { benchPage } from './players-page';
import { benchRoute } from './route';
import { benchRegion, benchScreen, benchTenTimes, benchTyping, benchWindow } from './window';

const PARTS = {
  odds: benchOdds,
  file: benchFile,
  window: benchWindow,
  region: benchRegion,
  route: benchRoute,
  screen: benchScreen,
  typing: benchTyping,
  page: benchPage,
  'ten-times': benchTenTimes,
};

const asked = process.argv.slice(2);
if (asked.every((name) => name in PARTS)) {
  const usual = Object.keys(PARTS).filter((name) => name !== 'ten-times');
  for (const name of asked.length > 0 ? asked : usual) await PARTS[name]();
} else {
  console.error(`Name any of these, or none: ${Object.keys(PARTS).join(', ')}.`);
  process.exitCode = 1;
}
