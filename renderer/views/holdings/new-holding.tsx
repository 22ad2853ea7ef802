import { AIMS, type Aim } from '#shared/contract/holding-forecast';
import type { Style } from '#shared/map/terms';
import { STYLES } from '#shared/terms';
import { go } from '../../data/position';
import { useData } from '../../data/queries';
import { optionsOf, Segments, Select, Suggestions } from '../../ui/choices';
import { Field, FormDialog, numericOrNull, useDraft } from '../../ui/form';
import { AimReport, useAim } from './forecast/aim';

const STARTS = [
  [true, 'Generate it all'],
  [false, 'Start with a blank sheet'],
] as const;

const STYLE_OPTIONS = [[null, 'Any'] as const, ...optionsOf(STYLES)];

const AIM_OPTIONS = [[null, 'As the dice fall'] as const, ...optionsOf(AIMS)];

const ANY: { style: Style | null; kindId: number | null; aim: Aim | null } = {
  style: null,
  kindId: null,
  aim: null,
};
const BLANK = { ...ANY, name: '', level: '', seed: '', stock: true };

export default function NewHolding({ place = '' }: { place?: string }) {
  const { data: atlas } = useData('holdings.atlas', {});
  const bestiary = useData('library.bestiary', {}).data ?? [];

  const { draft, bind, patch } = useDraft({ ...BLANK, place });
  const partyLevel = atlas?.partyLevel ?? 1;
  const level = numericOrNull(draft.level) ?? partyLevel;
  const { job, create } = useAim({ ...draft, level });
  const kinds = [
    [null, 'A mix that suits it'] as const,
    ...bestiary.map(({ id, plural }) => [id, `${plural} only`] as const),
  ];
  return (
    <FormDialog
      title="New Holding"
      submit={create}
      onDone={(holdingId) =>
        go({ view: 'holdings', holdingId, roomId: null, mode: draft.stock ? 'stock' : 'draw' })
      }
      action="Create Holding"
    >
      <div className="row top">
        <Field
          className="grow"
          label="Name"
          placeholder={draft.stock ? 'Name it for me' : ''}
          {...bind('name')}
          autoFocus
        />
        <Field
          className="grow"
          label="Level"
          placeholder={`${partyLevel}, as the party`}
          {...bind('level')}
        />
      </div>
      {level >= 1 && level < partyLevel && (
        <p className="warning">That is below the party’s level of {partyLevel}.</p>
      )}
      <Field label="Place" placeholder="A place of its own" {...bind('place')} />
      <Suggestions
        items={atlas?.places.slice(-6).map(({ name }) => name) ?? []}
        onPick={(name) => patch({ place: name })}
      />
      <Segments<boolean> label="Map, residents and Trove" options={STARTS} {...bind('stock')} />
      {draft.stock && (
        <>
          <Segments<Style | null> label="Style" options={STYLE_OPTIONS} {...bind('style')} />
          <div className="columns">
            <Select<number | null> label="Residents" options={kinds} {...bind('kindId')} />
            <Field label="Seed" placeholder="Any" {...bind('seed')} />
          </div>
          <Segments<Aim | null> label="For this party" options={AIM_OPTIONS} {...bind('aim')} />
          {draft.aim && <AimReport aim={draft.aim} job={job} />}
        </>
      )}
    </FormDialog>
  );
}
