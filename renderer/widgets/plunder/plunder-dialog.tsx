import { useState } from 'react';
import type { PlunderChoices } from '#shared/contract/advancement';
import { count } from '#shared/words';
import { send } from '../../data/commands';
import { go } from '../../data/position';
import { useData } from '../../data/queries';
import { Check, toggled } from '../../ui/choices';
import { classes } from '../../ui/classes';
import { Field, FormDialog, numeric, numericOrNull, useDraft } from '../../ui/form';
import { Section } from '../../ui/view';
import styles from './plunder-dialog.module.css';

interface PlunderProps {
  choices: PlunderChoices;
  troveId?: number;
}

function Plunder({ choices: { troves, characters }, troveId }: PlunderProps) {
  const [troveIds, setTroveIds] = useState(() =>
    troves.filter((t) => t.id === troveId || t.state === 'carried').map((t) => t.id),
  );
  const [characterIds, setCharacterIds] = useState(() =>
    characters.filter((c) => c.usual).map((c) => c.id),
  );
  const { draft, bind } = useDraft({
    onPaper: troves.length === 0,
    name: '',
    level: '1',
    value: '',
    split: true,
    hirelings: true,
  });

  const paper = draft.onPaper
    ? { name: draft.name, level: numeric(draft.level), value: numericOrNull(draft.value) ?? 0 }
    : null;
  const haul = { troveIds, characterIds, paper, split: draft.split, hirelings: draft.hirelings };
  const { data: where } = useData('town.whereabouts', {});
  // Who rises does not depend on the name, so they show before it is typed.
  const { data: preview } = useData('plunder.preview', {
    ...haul,
    paper: paper && { ...paper, name: 'This' },
  });

  return (
    <FormDialog
      title="Bring a Trove to safety"
      wide
      submit={() => send('plunder.bring', haul)}
      onDone={() => go({ view: 'advancement', trackId: null })}
      action="Pay out"
    >
      <Section title="Troves" className="">
        <div className={classes('stack tight', styles.troveChoices)}>
          {troves.map((trove) => (
            <Check
              key={trove.id}
              value={troveIds.includes(trove.id)}
              onChange={(on) => setTroveIds(toggled(troveIds, trove.id, on))}
            >
              <b className="clip">{trove.name}</b>
              <span className="dim nowrap">
                level {trove.level} · {count(trove.value, 'thaler')} · {trove.state}
              </span>
            </Check>
          ))}
        </div>
        <Check {...bind('onPaper')}>Record one by hand, from a printed module or from paper</Check>
        {draft.onPaper && (
          <div className="columns">
            <Field label="Holding’s name" {...bind('name')} autoFocus />
            <Field label="Holding’s level" {...bind('level')} />
            <Field label="Value in thalers" placeholder="0" {...bind('value')} />
          </div>
        )}
      </Section>
      <Section title="The expedition">
        {characters.length === 0 && <p className="dim">There are no characters to credit.</p>}
        {characters.map((c) => {
          const verdict = preview?.verdicts.find(({ characterId }) => characterId === c.id);
          return (
            <div key={c.id} className="row">
              <Check
                className="nowrap"
                value={characterIds.includes(c.id)}
                onChange={(on) => setCharacterIds(toggled(characterIds, c.id, on))}
              >
                <b>{c.name}</b> <span className="dim small">{c.title}</span>
              </Check>
              {verdict?.rises ? (
                <b className="good push">{verdict.text}</b>
              ) : (
                <span className="dim push">{verdict?.text}</span>
              )}
            </div>
          );
        })}
      </Section>
      <Check {...bind('split')}>Share the coin equally</Check>
      {preview && preview.hirelings.length > 0 && (
        <div>
          <Check {...bind('hirelings')}>Pay the hirelings</Check>
          <p className="dim small">{preview.hirelings.join(' ')}</p>
        </div>
      )}
      {where && !where.place?.town && (
        <p className="warning">
          The party is not in a town, but {where.place ? `at ${where.place.name}` : 'on the road'}.
          Paying out does not move it.
        </p>
      )}
      <p role="status">{preview?.payout}</p>
    </FormDialog>
  );
}

export default function PlunderDialog({ troveId }: { troveId?: number }) {
  const { data: choices } = useData('plunder.choices', {});
  return choices && <Plunder choices={choices} troveId={troveId} />;
}
