import { Component, type ReactNode } from 'react';
import { undo } from '../data/commands';
import { notify, useNotice } from '../data/notices';
import { Button } from '../ui/button';
import { Empty } from '../ui/view';

/** A fault that comes back this soon would only come back again. */
const TOO_SOON = 3000;

const RELOADED = { text: 'The view stopped and was reloaded. The campaign is safe.' };

interface Props {
  children: ReactNode;
  /** Clears away whatever may have been the cause. */
  onFault?: () => void;
  /** The way out, if what is open can never be drawn. */
  leave: [label: string, run: () => unknown];
}

/** Draws its contents afresh after a fault, which takes nothing outside it along. */
export class ErrorBoundary extends Component<Props, { broken: boolean }> {
  override state = { broken: false };
  private lastFault = -Infinity;

  static getDerivedStateFromError() {
    return { broken: true };
  }

  override componentDidCatch() {
    this.props.onFault?.();
    const isAgain = performance.now() - this.lastFault < TOO_SOON;
    this.lastFault = performance.now();
    if (!isAgain) {
      notify(RELOADED);
      setTimeout(() => this.setState({ broken: false }));
    } else if (useNotice.getState().notice === RELOADED) notify(null);
  }

  override render() {
    if (!this.state.broken) return this.props.children;
    const [leaving, leave] = this.props.leave;
    const drawAfter = (step?: () => unknown) => async () => {
      await step?.();
      this.lastFault = performance.now();
      this.setState({ broken: false });
    };
    return (
      <div role="alert">
        <Empty title="This view could not be drawn" text="Nothing in the campaign has been lost.">
          <Button gold onClick={drawAfter()}>
            Try again
          </Button>
          <Button onClick={drawAfter(undo)}>Undo the last step</Button>
          <Button onClick={drawAfter(leave)}>{leaving}</Button>
        </Empty>
      </div>
    );
  }
}
