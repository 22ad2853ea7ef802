import { useState } from 'react';
import type { Input } from '#shared/contract/index';
import { WORST_COVER, WORST_RANGE } from '#shared/domain/fight';
import { capitalised } from '#shared/words';
import { act, send } from '../../data/commands';
import { openSheet } from '../../data/position';
import { useData } from '../../data/queries';
import { Button } from '../../ui/button';
import { Check, Segments, Select } from '../../ui/choices';
import { Dialog, showDialog, useClose } from '../../ui/dialog';
import { numeric } from '../../ui/form';
import { InlineField } from '../../ui/inline';
import { AbilityList } from '../../widgets/abilities/ability-list';
import { StatBlockDialog } from '../../widgets/monsters/stat-block-dialog';
import { setDisarmed } from './fight-commands';
import { membersOfSide } from './focus';

const penalties = (worst: number) =>
  Array.from({ length: worst + 1 }, (_, n) => [n, n === 0 ? '0' : `−${n}`] as const);

type Change = Omit<Input<'fight.adjust'>, 'fightId' | 'ids'>;

interface CombatantDialogProps {
  fightId: number;
  id: number;
  whole?: boolean;
}

export function CombatantDialog({ fightId, id, whole = false }: CombatantDialogProps) {
  const close = useClose();
  const [chosenId, setChosenId] = useState(whole ? null : id);
  const { data: fight } = useData('fight.view', { fightId, focusId: null });
  const side = fight?.sides.find((each) =>
    membersOfSide(each).some((c) => c.id === (chosenId ?? id)),
  );
  const unit = side?.units.find((each) => each.members.some((c) => c.id === (chosenId ?? id)));
  const c = unit?.members.find((member) => member.id === (chosenId ?? id));
  if (!fight || !side || !unit || !c) return null;

  const many = chosenId === null && unit.members.length > 1;
  const up = unit.members.filter((member) => member.standing === 'up');
  const chosen = many ? (up.length > 0 ? up : unit.members) : [c];
  const input = (change: Change) => ({
    fightId,
    ids: chosen.map((member) => member.id),
    ...change,
  });
  const adjust = (change: Change) => act('fight.adjust', input(change));
  const number = (label: string, name: 'hits' | 'modifier' | 'chargeFeet', value: number) => (
    <InlineField
      key={chosenId}
      label={label}
      value={value}
      save={(text) => send('fight.adjust', input({ [name]: numeric(text) }))}
    />
  );
  const leave = (label: string, standing: Change['standing']) => (
    <Button onClick={() => adjust({ standing }).then(close)}>{label}</Button>
  );
  const { monsters } = unit;
  const armed = chosen.filter(({ disarmed }) => disarmed === false).map((member) => member.id);

  return (
    <Dialog title={many ? unit.name : c.name} light>
      <p className="dim small">
        {unit.title} · {unit.detail}
      </p>
      {monsters?.block.description && <p>{monsters.block.description}</p>}
      <AbilityList className="small" abilities={unit.abilities} />
      {unit.engagement && <p className="dim small">{unit.engagement}</p>}
      {unit.members.length > 1 && (
        <Select<number | null>
          label="Applies to"
          options={[
            [null, `All the ${unit.name} still up`],
            ...unit.members.map((member) => [member.id, member.name] as const),
          ]}
          value={chosenId}
          onChange={setChosenId}
        />
      )}
      {monsters && !many && (
        <InlineField
          key={chosenId}
          label="Label, which the players never see"
          placeholder="The one with the lantern"
          value={c.label}
          save={(label) => send('fight.adjust', input({ label }))}
        />
      )}
      <div className="columns">
        {!many && number('Hits', 'hits', c.hits)}
        {number('Modifier this round', 'modifier', c.settings.modifier)}
        {number('Charge, in feet', 'chargeFeet', c.settings.chargeFeet)}
      </div>
      <div className="columns">
        <Segments
          label="Range when shooting"
          options={penalties(WORST_RANGE)}
          value={c.settings.range}
          onChange={(range) => adjust({ range })}
        />
        <Segments
          label="Cover when shot at"
          options={penalties(WORST_COVER)}
          value={c.settings.cover}
          onChange={(cover) => adjust({ cover })}
        />
      </div>
      <div className="columns">
        <Check value={c.settings.mounted} onChange={(mounted) => adjust({ mounted })}>
          Mounted
        </Check>
        <Check
          value={chosen.every(({ rear }) => rear)}
          onChange={(rear) => adjust({ rank: rear ? 'rear' : 'front' })}
        >
          Rear
        </Check>
        <Check value={c.hidden} onChange={(hidden) => adjust({ hidden })}>
          Hidden
        </Check>
        <Select
          bare
          label="Side"
          options={fight.sides.map((each) => [each.id, `With ${each.name}`] as const)}
          value={side.id}
          onChange={(sideId) => adjust({ sideId })}
        />
      </div>
      <div className="row wrap">
        {[...new Set(chosen.flatMap((member) => member.conditions))].map((name) => (
          <Button key={name} compact onClick={() => adjust({ liftCondition: name })}>
            Lift {capitalised(name)}
          </Button>
        ))}
        {armed.length > 0 && (
          <Button compact onClick={() => setDisarmed(fightId, armed, true)}>
            Disarm
          </Button>
        )}
        {chosen.some((member) => member.engagedWith.length > 0) && (
          <Button compact onClick={() => adjust({ disengage: true })}>
            Disengage
          </Button>
        )}
      </div>
      <div className="row wrap">
        {(c.standing !== 'up' || c.fleeing) && leave('Fight on', 'up')}
        {c.standing === 'up' && leave('Flee', 'fled')}
        {c.standing === 'up' && leave('Surrender', 'surrendered')}
        {leave('Remove from the fight', 'removed')}
        <Button
          className="push"
          onClick={() => {
            close();
            if (monsters) showDialog(<StatBlockDialog {...monsters} />);
            else openSheet(c.subject.id);
          }}
        >
          {monsters ? 'Edit stats' : 'Open sheet'}
        </Button>
      </div>
    </Dialog>
  );
}
