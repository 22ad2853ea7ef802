import { View } from '../../ui/view';

export default function JournalView() {
  return <View title="Journal">{null}</View>;
}
