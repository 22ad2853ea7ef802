import { create } from 'zustand';

/** The character whose card is selected, and who therefore tries. */
export const useChosen = create<{ characterId: number | null }>(() => ({ characterId: null }));

export const choose = (characterId: number | null): void => useChosen.setState({ characterId });
