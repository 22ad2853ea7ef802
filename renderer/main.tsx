import './data/wake';
import '@fontsource-variable/alegreya/index.css';
import '@fontsource-variable/inter/index.css';
import './ui/tokens.css';
import './ui/base.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { ignoreSecondClicks } from './actions/clicks';
import { listenForKeys, runFromMenu } from './actions/keys';
import { App } from './app/app';
import { ErrorBoundary } from './app/error-boundary';
import { act } from './data/commands';
import { notify } from './data/notices';
import { queryClient, refresh } from './data/queries';
import { useScreenCopy } from './data/screen';
import { closeDialogs } from './ui/dialog';

window.trovekeeper.onPush((message) => {
  if (message.kind === 'action') runFromMenu(message.id);
  else if (message.kind === 'notice') notify(message);
  else if (message.kind === 'screen') useScreenCopy.setState({ copy: message });
  else refresh(message);
});
listenForKeys();
ignoreSecondClicks();
// Asked for now, they arrive before the first layout and spare it being done twice.
for (const family of ['Inter', 'Alegreya']) void document.fonts.load(`1em "${family} Variable"`);

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <QueryClientProvider client={queryClient}>
      <ErrorBoundary
        onFault={closeDialogs}
        leave={['Close the campaign', () => act('app.close', {})]}
      >
        <App />
      </ErrorBoundary>
    </QueryClientProvider>,
  );
}
