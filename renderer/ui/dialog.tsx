import { X } from 'lucide-react';
import {
  createContext,
  type KeyboardEvent,
  type ReactNode,
  use,
  useEffect,
  useId,
  useRef,
} from 'react';
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { create } from 'zustand';
import { Layer, useLayer } from '../actions/bindings';
import { Button, IconButton } from './button';
import { classes } from './classes';
import styles from './dialog.module.css';
import { drawSecrets } from './jsx/secrets';

const useDialogs = create<{ open: { id: number; content: ReactNode }[] }>(() => ({ open: [] }));
const Close = createContext(() => {});
let nextId = 0;

export function showDialog(content: ReactNode): void {
  useDialogs.setState(({ open }) => ({ open: [...open, { id: nextId++, content }] }));
}

export const closeDialogs = (): void => useDialogs.setState({ open: [] });

/** Closes the dialog that the caller is in. */
export const useClose = (): (() => void) => use(Close);

export function Dialogs() {
  return useDialogs((state) => state.open).map(({ id, content }) => (
    <Close
      key={id}
      value={() => useDialogs.setState(({ open }) => ({ open: open.filter((d) => d.id !== id) }))}
    >
      {content}
    </Close>
  ));
}

interface Props {
  title: string;
  children: ReactNode;
  wide?: boolean;
  docked?: boolean;
  /** A click outside closes it. Not for a dialog that holds typing. */
  light?: boolean;
  onClose?: () => void;
  className?: string;
  /** It takes nearly the whole window. */
  full?: boolean;
}

/** A dialog with no field to begin in has the focus itself, and Enter must still mean its gold button. */
function takeGoldStep({ key, repeat, target }: KeyboardEvent): void {
  if (key === 'Enter' && !repeat && target instanceof HTMLElement && target.role === 'dialog')
    target.querySelector<HTMLElement>('[data-gold][type=submit]')?.click();
}

export function Dialog({ title, children, wide, docked, light, full, onClose, className }: Props) {
  const layer = useId();
  const closeThis = useClose();
  const close = onClose ?? closeThis;
  useLayer(layer);
  // A dialog beneath this one snatches back the focus that `autoFocus` gave, before it learns of this one.
  const firstFocused = useRef<HTMLElement>(null);
  useEffect(() => firstFocused.current?.focus(), []);
  return (
    <div
      hidden
      onKeyDownCapture={takeGoldStep}
      onFocusCapture={(event) => {
        firstFocused.current ??= event.target;
      }}
    >
      <ModalOverlay
        isOpen
        onOpenChange={close}
        isDismissable={light}
        className={classes(styles.overlay, docked && styles.docked, full && styles.full)}
      >
        <Modal className={classes(styles.modal, wide && styles.wide, className)}>
          <AriaDialog className={styles.dialog}>
            <Layer value={layer}>
              <div className="row">
                <Heading slot="title" level={2} className="grow">
                  {drawSecrets(title)}
                </Heading>
                <IconButton icon={X} label="Close" onClick={close} />
              </div>
              {children}
            </Layer>
          </AriaDialog>
        </Modal>
      </ModalOverlay>
    </div>
  );
}

export function DialogFoot({ children }: { children: ReactNode }) {
  return <div className={styles.dialogFoot}>{children}</div>;
}

/** The foot of a dialog that only tells something. */
export function ClosingFoot({ label, children }: { label: string; children?: ReactNode }) {
  const close = useClose();
  return (
    <DialogFoot>
      {children}
      <Button gold autoFocus hint="Enter" onClick={close}>
        {label}
      </Button>
    </DialogFoot>
  );
}
