import '@fontsource-variable/alegreya/index.css';
import '@fontsource-variable/inter/index.css';
import '../ui/tokens.css';
import '../ui/base.css';
import { createRoot } from 'react-dom/client';
import type { PlayersBridge } from '#shared/contract/channels';
import { Stage } from '../widgets/screen/stage';

declare global {
  interface Window {
    playersScreen: PlayersBridge;
  }
}

const place = document.getElementById('root');
const root = place && createRoot(place);
window.playersScreen.onView((view, { diagonal }) =>
  root?.render(<Stage view={view} glass={{ diagonal, shrink: 1 }} />),
);
