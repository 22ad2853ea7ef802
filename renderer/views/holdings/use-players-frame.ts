import { useData } from '../../data/queries';
import { useScreenCopy } from '../../data/screen';
import { INKS, type Pen } from '../../map/inks';

/** Outlines what the players' map is locked on. At true scale a frame gives only the middle, so it has no outline. */
export function usePlayersFrame(holdingId: number): (pen: Pen) => void {
  const isOpen = useScreenCopy(({ copy }) => copy !== null);
  const { frame, toScale } = useData('screen.settings', {}).data ?? {};
  return (pen) => {
    if (!isOpen || toScale || frame?.holdingId !== holdingId) return;
    const { x, y, width, height } = frame.box;
    pen.save();
    Object.assign(pen, { strokeStyle: INKS.party, lineWidth: 0.14 });
    pen.setLineDash([0.6, 0.4]);
    pen.strokeRect(x, y, width, height);
    pen.restore();
  };
}
