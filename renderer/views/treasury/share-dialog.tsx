import type { PlunderChoices } from '#shared/contract/advancement';
import { count } from '#shared/words';
import { send } from '../../data/commands';
import { useData } from '../../data/queries';
import { Check, toggled } from '../../ui/choices';
import { Field, FormDialog, numeric, useDraft } from '../../ui/form';
import { Section } from '../../ui/view';

interface SharesProps {
  purse: number;
  characters: PlunderChoices['characters'];
}

function Shares({ purse, characters }: SharesProps) {
  const { draft, bind, patch } = useDraft({
    thalers: purse > 0 ? String(purse) : '',
    reason: '',
    characterIds: characters.filter((c) => c.usual).map((c) => c.id),
  });
  const thalers = numeric(draft.thalers);
  const { data: shares } = useData('treasury.shares', {
    thalers,
    sharers: draft.characterIds.length,
  });
  return (
    <FormDialog
      title="Share out the party’s purse"
      submit={(options) => send('thalers.share', { ...draft, thalers }, options)}
      action="Share out"
      foot={
        <p role="status" className="grow">
          {shares && `${count(shares.each, 'thaler')} each.`}
          {shares && shares.remainder > 0 && ` The purse keeps the ${shares.remainder} left over.`}
        </p>
      }
    >
      <div className="row top">
        <Field
          className="short"
          label="Thalers"
          {...bind('thalers')}
          autoFocus
          onFocus={(event) => event.target.select()}
        />
        <Field className="grow" label="What for (optional)" {...bind('reason')} />
      </div>
      <Section title="Among">
        {characters.length === 0 && <p className="dim">There is nobody to share with.</p>}
        {characters.map(({ id, name }) => (
          <Check
            key={id}
            value={draft.characterIds.includes(id)}
            onChange={(on) => patch({ characterIds: toggled(draft.characterIds, id, on) })}
          >
            {name}
          </Check>
        ))}
      </Section>
    </FormDialog>
  );
}

/** Those who would share a Trove are ticked to begin with. */
export function ShareDialog({ purse }: { purse: number }) {
  const { data: choices } = useData('plunder.choices', {});
  return choices && <Shares purse={purse} characters={choices.characters} />;
}
