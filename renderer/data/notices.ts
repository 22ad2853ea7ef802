import { create } from 'zustand';

export interface Notice {
  text: string;
  problem?: boolean;
  offer?: { label: string; run(): void } | undefined;
}

export const useNotice = create<{ notice: Notice | null }>(() => ({ notice: null }));

export const notify = (notice: Notice | null): void => useNotice.setState({ notice });
