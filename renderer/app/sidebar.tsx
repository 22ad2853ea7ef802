import {
  Coins,
  FlaskConical,
  Keyboard,
  Library,
  type LucideIcon,
  Map as MapIcon,
  Monitor,
  NotebookPen,
  Scale,
  Search,
  SunMoon,
  Swords,
  TrendingUp,
  Users,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { ActionId } from '#shared/actions';
import type { Overview } from '#shared/contract/campaign';
import { runAction } from '../actions/keys';
import { openJournal, usePosition } from '../data/position';
import { Pill, PillButton } from '../ui/badges';
import { ActionKey, MemoIcon } from '../ui/button';
import { classes } from '../ui/classes';
import { ClockButton } from '../views/clock';
import { usePlayersScreen } from './players-screen';
import { ScreenCopy } from './screen-copy';
import styles from './sidebar.module.css';

interface ItemProps {
  action: ActionId;
  icon: LucideIcon;
  label: string;
  children?: ReactNode;
}

function Item({ action, icon, label, children }: ItemProps) {
  const current = usePosition(({ view }) => action === `go.${view}`);
  return (
    <button
      type="button"
      className={classes('hoverable', styles.navItem)}
      aria-current={current ? 'page' : undefined}
      onClick={() => runAction(action)}
    >
      <MemoIcon of={icon} size={16} />
      {label}
      {children}
    </button>
  );
}

export function Sidebar({ overview }: { overview: Overview }) {
  const { name, night, playing, rising, runningFights } = overview;
  const screen = usePlayersScreen();
  const badge = (count: number, title: string) =>
    count > 0 && (
      <Pill tone="gold" title={title}>
        {count}
      </Pill>
    );
  return (
    <nav className={styles.sidebar} aria-label="Campaign">
      <button
        type="button"
        className={classes('hoverable', styles.campaignName)}
        onClick={() => runAction('campaign.details')}
      >
        <span className="name clamp" title={name}>
          {name}
        </span>
      </button>
      <div className={styles.nightLine}>
        <button
          type="button"
          className={classes('dim small clip grow', styles.night)}
          onClick={() => openJournal('night', night)}
        >
          Game night {night}
        </button>
        <PillButton
          // A new button, so that the focus never returns from Start to land on End.
          key={String(playing)}
          className={styles.startOrEnd}
          tone={playing ? 'green' : 'plain'}
          aria-label={playing ? 'End the game night' : 'Start a game night'}
          onClick={() => runAction(playing ? 'night.end' : 'night.next')}
        >
          {playing ? 'End' : 'Start'}
        </PillButton>
      </div>
      <Item action="go.party" icon={Users} label="Party" />
      <Item action="go.advancement" icon={TrendingUp} label="Advancement">
        {badge(rising, 'Ready to rise')}
      </Item>
      <Item action="go.holdings" icon={MapIcon} label="Holdings" />
      <Item action="go.combat" icon={Swords} label="Combat">
        {badge(runningFights, 'Unfinished fights')}
      </Item>
      <Item action="go.journal" icon={NotebookPen} label="Journal" />
      <Item action="go.treasury" icon={Coins} label="Treasury" />
      <Item action="go.library" icon={Library} label="Library" />
      <Item action="go.lab" icon={FlaskConical} label="Rules lab" />
      <Item action="go.rules" icon={Scale} label="House rules" />
      <div className="grow" />
      {screen && <ScreenCopy className={styles.copy} />}
      <Item action="palette" icon={Search} label="Find or do">
        <ActionKey of="palette" />
      </Item>
      <Item action="screen.controls" icon={Monitor} label={screen ? 'Players' : 'Players’ screen'}>
        {screen && (
          <Pill tone={screen === 'On' ? 'green' : screen === 'Blank' ? 'red' : 'blue'}>
            {screen}
          </Pill>
        )}
      </Item>
      <Item action="shortcuts" icon={Keyboard} label="Shortcuts" />
      <Item action="theme" icon={SunMoon} label="Dark or light" />
      <ClockButton overview={overview} />
    </nav>
  );
}
