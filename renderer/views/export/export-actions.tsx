import { useAction } from '../../actions/bindings';
import { act } from '../../data/commands';
import { tellSaved } from '../../data/notices';
import { usePosition } from '../../data/position';
import { showDialog } from '../../ui/dialog';
import { onDemand } from '../../ui/on-demand';

const ExportDialog = onDemand(() => import('./export-dialog'));
const PageDialog = onDemand(() => import('./page-dialog'));
const SheetsDialog = onDemand(() => import('./sheets-dialog'));

async function exportAs(form: 'json' | 'vault'): Promise<void> {
  if ((await act('export.choose', { form }))?.value) showDialog(<ExportDialog form={form} />);
}

export function useExportActions(): void {
  useAction('export.page', () => showDialog(<PageDialog />));
  useAction('export.campaign', () => exportAs('json'));
  useAction('export.vault', () => exportAs('vault'));
  useAction('export.roster', async () => tellSaved(await act('export.csv', { of: 'roster' })));
  useAction('export.ledger', async () => tellSaved(await act('export.csv', { of: 'ledger' })));
  useAction('export.sheets', () => {
    const { view, sheetId } = usePosition.getState();
    showDialog(<SheetsDialog characterId={view === 'party' ? sheetId : null} />);
  });
}
