import { useAction } from '../../actions/bindings';
import { act } from '../../data/commands';
import { useData } from '../../data/queries';
import { showDialog } from '../../ui/dialog';
import { onDemand } from '../../ui/on-demand';
import { Picker } from '../../ui/picker';

const ExportLibrary = onDemand(() => import('./export-library'));

/** Names, latest last. The picker opens on the latest, so Enter alone rolls it again. */
const rolled: string[] = [];

export function rollTable({ id, name }: { id: number; name: string }) {
  rolled.push(name);
  return act('table.roll', { id });
}

function TablePicker() {
  const tables = useData('library.shelf', { shelf: 'tables' }).data?.entries ?? [];
  const choices = tables
    .toSorted((a, b) => rolled.lastIndexOf(b.name) - rolled.lastIndexOf(a.name))
    .map((table) => ({ ...table, label: table.name, run: () => rollTable(table) }));
  return <Picker title="Roll on a table" choices={choices} />;
}

export function useLibraryActions(): void {
  useAction('table.roll', () => showDialog(<TablePicker />));
  useAction('export.library', () => showDialog(<ExportLibrary />));
}
