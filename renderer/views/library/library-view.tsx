import { View } from '../../ui/view';

export default function LibraryView() {
  return <View title="Library">{null}</View>;
}
