import type { FoePreview } from '#shared/contract/library';
import { AbilityList } from '../abilities/ability-list';
import { Meaning } from '../abilities/meaning';

/** How a typed line of foes is understood. */
export function FoeReading({ preview }: { preview: FoePreview | undefined }) {
  return (
    <div className="stack tight dim small" role="status">
      {preview && (
        <>
          <p>
            {preview.summary}
            {preview.own.length > 0 && ' · '}
            <AbilityList compact abilities={preview.own} />
          </p>
          {[...preview.added.entries()].map(([at, { ability, meaning }]) => (
            <p key={at}>
              <Meaning isReminder={ability.type === 'reminder'}>
                {ability.type === 'reminder' && `“${ability.text}”. `}
                {meaning}
                {ability.hidden && ' Hidden from the players.'}
              </Meaning>
            </p>
          ))}
        </>
      )}
    </div>
  );
}
