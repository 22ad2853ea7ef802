export function useLibraryActions(): void {}
