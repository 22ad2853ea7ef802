export function useImportActions(): void {}
