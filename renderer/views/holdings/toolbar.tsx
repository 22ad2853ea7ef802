import { Maximize, Minus, Plus } from 'lucide-react';
import { actionOf } from '#shared/actions';
import { DOOR_KINDS } from '#shared/map/terms';
import { capitalised } from '#shared/words';
import { useAction } from '../../actions/bindings';
import { useKeyedLabel } from '../../actions/keymap';
import { PillButton } from '../../ui/badges';
import { IconButton } from '../../ui/button';
import { classes } from '../../ui/classes';
import styles from './map.module.css';
import { MapHint } from './map-sheet';
import type { Tool, ToolOptions } from './tools/tool';

interface Props {
  tools: Tool[];
  tool: Tool;
  choose(tool: Tool): void;
  options: ToolOptions;
  setOptions(change: Partial<ToolOptions>): void;
  scale: string;
}

type Face = Pick<Tool, 'action' | 'icon'>;

function ToolButton({ tool, chosen, choose }: { tool: Face; chosen: boolean; choose(): void }) {
  const keyed = useKeyedLabel();
  useAction(tool.action, choose);
  return (
    <IconButton
      icon={tool.icon}
      label={keyed(actionOf(tool.action).label, tool.action)}
      aria-pressed={chosen}
      onClick={choose}
    />
  );
}

export function ToolButtons<Kind extends Face>(props: {
  tools: Kind[];
  tool: Kind;
  choose(tool: Kind): void;
}) {
  return (
    <div
      className={classes(styles.onMap, styles.tools)}
      role="toolbar"
      aria-label="Map tools"
      aria-orientation="vertical"
    >
      {props.tools.map((each) => (
        <ToolButton
          key={each.action}
          tool={each}
          chosen={each === props.tool}
          choose={() => props.choose(each)}
        />
      ))}
    </div>
  );
}

const SIZES = { brush: [1, 2, 3, 5], across: [1, 3, 5, 10] };

/** What the tool in hand can be set to. */
function Settings({ tool: { uses }, options, setOptions }: Props) {
  if (!uses) return null;
  const values = uses === 'door' ? DOOR_KINDS : SIZES[uses];
  return (
    <span className="row wrap">
      {values.map((value) => (
        <PillButton
          key={value}
          pressed={value === options[uses]}
          onClick={() => setOptions({ [uses]: value })}
        >
          {typeof value === 'string' ? capitalised(value) : `${value}×${value}`}
        </PillButton>
      ))}
    </span>
  );
}

export function Toolbar(props: Props) {
  const { tools, tool, choose, options, setOptions, scale } = props;
  function take(next: Tool) {
    const nextKind = DOOR_KINDS[(DOOR_KINDS.indexOf(options.door) + 1) % DOOR_KINDS.length];
    if (next === tool && tool.uses === 'door') setOptions({ door: nextKind });
    choose(next);
  }
  return (
    <>
      {tools.length > 1 && <ToolButtons tools={tools} tool={tool} choose={take} />}
      <MapHint>
        <span>{tool === tools[0] ? scale : tool.hint}</span>
        <Settings {...props} />
      </MapHint>
      <ZoomButtons />
    </>
  );
}

export function ZoomButtons() {
  const keyed = useKeyedLabel();
  return (
    <div className={classes('row', styles.onMap, styles.zoom)}>
      <IconButton icon={Minus} label={keyed('Zoom out', 'map.zoomOut')} action="map.zoomOut" />
      <IconButton icon={Plus} label={keyed('Zoom in', 'map.zoomIn')} action="map.zoomIn" />
      <IconButton icon={Maximize} label={keyed('Fit in view', 'map.fit')} action="map.fit" />
    </div>
  );
}
