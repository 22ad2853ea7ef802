export function useExportActions(): void {}
