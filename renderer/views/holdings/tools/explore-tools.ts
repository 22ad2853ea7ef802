import { Eye, EyeOff, MapPin, Ruler } from 'lucide-react';
import { centreOf, distance, squareAt } from '#shared/map/squares';
import { act } from '../../../data/commands';
import { INKS, write } from '../../../map/inks';
import { drawToken } from '../../../map/marks';
import { linePath } from '../../../map/paths';
import { moveParty } from '../move-party';
import { drag, middle, stroke, type Tool } from './tool';

const revealing =
  (shown: boolean): Tool['begin'] =>
  (from, { holdingId, options, plan, selectRoom }) =>
    stroke(from, options.brush, shown ? INKS.gold : INKS.ink, (squares, moved) => {
      const roomId = plan.roomAt.get(squareAt(from));
      if (roomId !== undefined && !moved) selectRoom(roomId);
      const area = !moved && plan.isCharted(squareAt(from));
      return act('explore.reveal', {
        holdingId,
        shown,
        area,
        squares: area ? [squareAt(from)] : squares,
      });
    });

export const reveal: Tool = {
  action: 'tool.reveal',
  icon: Eye,
  hint: 'Click a room or passage to reveal it, or brush squares',
  uses: 'brush',
  begin: revealing(true),
};

export const hide: Tool = {
  action: 'tool.hide',
  icon: EyeOff,
  hint: 'Click a room or passage to hide it, or brush squares',
  uses: 'brush',
  begin: revealing(false),
};

export const party: Tool = {
  action: 'tool.party',
  icon: MapPin,
  hint: 'Click where the party goes. It sees the room, and the way there',
  hovers: true,
  begin: (from, { holdingId, plan }) =>
    drag(
      from,
      (pen, to) => {
        pen.globalAlpha = 0.5;
        const { x, y } = centreOf(plan.squareToStandAt(to));
        drawToken(pen, x, y, 'P', INKS.party);
        pen.globalAlpha = 1;
      },
      (to) => moveParty('explore.moveParty', { holdingId, to }),
    ),
};

export const ruler: Tool = {
  action: 'tool.ruler',
  icon: Ruler,
  hint: 'Drag to measure',
  begin: (from, { map }) =>
    drag(
      from,
      (pen, to) => {
        const [a, b] = [middle(from), middle(to)];
        Object.assign(pen, { strokeStyle: INKS.party, lineWidth: 0.12 });
        pen.stroke(linePath([[a, b]]));
        const feet = Math.round(distance(a, b)) * map.feetPerSquare;
        write(pen, `${feet} ft`, b.x, b.y - 0.9, 0.9, INKS.party, INKS.floor);
      },
      () => undefined,
    ),
};
