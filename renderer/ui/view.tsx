import { createContext, type ReactNode, use, useEffect } from 'react';
import { createPortal } from 'react-dom';

interface Props {
  title: ReactNode;
  subtitle?: ReactNode;
  tools?: ReactNode;
  /** Stays between the header and the part that scrolls. */
  top?: ReactNode;
  foot?: ReactNode;
  lead?: ReactNode;
  children: ReactNode;
}

export function View({ title, subtitle, tools, top, foot, lead, children }: Props) {
  return (
    <>
      <header className="view-head row">
        {lead}
        <div className="grow">
          <h1>{title}</h1>
          <div className="dim small clip subtitle">{subtitle}</div>
        </div>
        {tools}
      </header>
      {top}
      <div className="view-body stack">{children}</div>
      {foot}
    </>
  );
}

export const PanelPlace = createContext<HTMLElement | null>(null);

/** The view's own part of the right-hand column, above the log. It opens at its top. */
export function SidePanel({ children }: { children: ReactNode }) {
  const place = use(PanelPlace);
  useEffect(() => {
    place?.scrollTo(0, 0);
  }, [place]);
  return place && createPortal(children, place);
}

export function Section({
  title,
  tools,
  children,
  className = 'card',
}: {
  title: string;
  tools?: ReactNode;
  children: ReactNode;
  className?: string;
}) {
  return (
    <section className={`${className} stack tight`} aria-label={title}>
      <div className="row section-head">
        <h2 className="caption grow clip">{title}</h2>
        {tools}
      </div>
      {children}
    </section>
  );
}

export function Empty({
  title,
  text,
  children,
}: {
  title: string;
  text: string;
  children?: ReactNode;
}) {
  return (
    <div className="empty">
      <h2>{title}</h2>
      <p className="dim">{text}</p>
      <div className="row wrap">{children}</div>
    </div>
  );
}
