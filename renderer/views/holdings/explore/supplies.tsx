import { useAction } from '../../../actions/bindings';
import { act } from '../../../data/commands';
import { useData } from '../../../data/queries';
import { classes } from '../../../ui/classes';
import { toLight } from '../../../widgets/supplies/darkness-banner';

/** What the group has left, and the one thing to do about its light. */
export function Supplies({ holdingId }: { holdingId: number }) {
  const { torch = 0, light } = useData('campaign.overview', {}).data ?? {};
  const { nextLight, counted } = useData('supplies.view', {}).data ?? {};
  const isHere = counted?.holding?.id === holdingId;
  const isLit = isHere && counted?.holding?.isLit;
  const toggleLit = () => act('supplies.setLit', { holdingId, lit: !isLit });
  useAction('explore.torch', () => act('explore.lightTorch', { kind: 'torch' }));
  useAction('explore.lantern', counted && (() => act('explore.lightTorch', { kind: 'lantern' })));
  useAction('explore.lit', isHere && toggleLit);
  const [label, run] =
    torch > 0
      ? [`Put out the ${light}`, () => act('explore.douseTorch', {})]
      : isLit
        ? ['Lit here: make it dark', toggleLit]
        : [toLight(nextLight), () => act('explore.lightTorch', {})];
  return (
    <>
      {counted?.stocks.map(({ text, isLow }) => (
        <span key={text} className="nowrap">
          <span aria-hidden>· </span>
          <span className={classes(isLow && 'warning')}>{text}</span>
        </span>
      ))}
      <span aria-hidden>·</span>
      <button type="button" className="link nowrap" onClick={run}>
        {label}
      </button>
    </>
  );
}
