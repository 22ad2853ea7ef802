import { monsterMeant, slipAmongFoes, slipIn } from '#shared/abilities/slips';
import { writeRule } from '#shared/abilities/write';
import type { FoePreview } from '#shared/contract/library';
import { AbilityList } from '../abilities/ability-list';
import { DidYouMean, effectsAmong, Meaning, Summoned } from '../abilities/meaning';
import { useLexicon } from '../abilities/vocabulary';

/** How a typed line of foes is understood. A line that is refused has no preview. */
export function FoeReading({ text, preview }: { text: string; preview: FoePreview | undefined }) {
  const lexicon = useLexicon();
  const added = (preview?.added ?? []).map((one) => ({
    ...one,
    slip: slipIn(writeRule(one.ability), lexicon),
  }));
  const meant =
    (preview?.unknown && monsterMeant(preview.unknown, lexicon)) ||
    (!added.some(({ slip }) => slip) && slipAmongFoes(text, lexicon)?.meant);
  return (
    <div className="stack tight dim small" role="status">
      {preview && (
        <p>
          {preview.summary}
          {preview.own.length > 0 && ' · '}
          <AbilityList compact abilities={preview.own} />
        </p>
      )}
      {[...added.entries()].map(([at, { ability, meaning, slip }]) => (
        <p key={at}>
          <Meaning isReminder={ability.type === 'reminder'} isDoubted={slip !== undefined}>
            {ability.type === 'reminder' && `“${ability.text}”. `}
            {meaning}
            <Summoned effects={effectsAmong([ability])} />
            {ability.hidden && ' Hidden from the players.'}
            {slip && <DidYouMean meant={slip.meant} />}
          </Meaning>
        </p>
      ))}
      {meant && (
        <p>
          <DidYouMean meant={meant} />
        </p>
      )}
    </div>
  );
}
