import { Gem } from 'lucide-react';
import { useLayoutEffect, useRef } from 'react';
import type { Track } from '#shared/contract/advancement';
import { go, usePosition } from '../../data/position';
import { useData } from '../../data/queries';
import { Button } from '../../ui/button';
import { Empty, SidePanel, View } from '../../ui/view';
import { LevelHistory, PlunderHistory } from './history';
import { LevelPanel } from './level-panel';
import { TrackCard } from './track-card';

const isRising = (track: Track): boolean =>
  track.earned > track.level || track.lettersOwed + track.spellsOwed > 0;

/** Once the chosen character has nothing left to roll or pick, the next who has takes their place. */
function useMovingOn(tracks: Track[], trackId: number | null): void {
  const rising = tracks.filter(isRising).map(({ id }) => id);
  const before = useRef(rising);
  useLayoutEffect(() => {
    const isDone =
      trackId !== null && before.current.includes(trackId) && !rising.includes(trackId);
    before.current = rising;
    if (isDone && rising.length > 0) go({ trackId: null });
  });
}

export default function AdvancementView() {
  const trackId = usePosition((position) => position.trackId);
  const { data: tracks } = useData('advancement.tracks', {});
  useMovingOn(tracks ?? [], trackId);
  if (!tracks) return null;
  const chosen =
    tracks.find(({ id }) => id === trackId) ??
    tracks.find(({ earned, level }) => earned > level) ??
    tracks.find(isRising) ??
    tracks.find(({ tierOpenerId }) => tierOpenerId !== null) ??
    tracks[0];
  return (
    <View
      title="Advancement"
      subtitle="Troves raise levels. Accomplishments open Tiers."
      tools={
        <Button icon={Gem} action="plunder.bring">
          Bring a Trove to safety
        </Button>
      }
    >
      {tracks.length === 0 && (
        <Empty
          title="Nobody to raise yet"
          text="Each character’s road from level 1 to 12 will be drawn here."
        >
          <Button gold action="character.new">
            New character
          </Button>
        </Empty>
      )}
      {tracks.map((track) => (
        <TrackCard key={track.id} track={track} chosen={track === chosen} />
      ))}
      <SidePanel>
        {chosen && <LevelPanel key={chosen.id} track={chosen} />}
        <PlunderHistory />
        {chosen && <LevelHistory track={chosen} />}
      </SidePanel>
    </View>
  );
}
