import type { Explorer } from '#shared/contract/exploring';
import { RANK_NAMES, RANKS, type Rank } from '#shared/terms';
import { useAction } from '../../../actions/bindings';
import { act } from '../../../data/commands';
import { complain } from '../../../data/notices';
import { Menu } from '../../../ui/menu';
import styles from './rank.module.css';

const NEXT: Record<Rank, Rank> = { front: 'rear', rear: 'out', out: 'front' };

const setRank = ({ id }: Explorer, rank: Rank) =>
  act('character.update', { characterId: id, rank });

export function useRankKey(chosen: Explorer | undefined): void {
  useAction('explore.rank', () =>
    chosen ? setRank(chosen, NEXT[chosen.rank]) : complain('Select one of the party first.'),
  );
}

export function RankMenu({ member }: { member: Explorer }) {
  return (
    <Menu
      label={`${member.name}’s rank`}
      className={styles.rank}
      items={RANKS.map((rank) => [RANK_NAMES[rank], () => setRank(member, rank)])}
    >
      {RANK_NAMES[member.rank]}
    </Menu>
  );
}
