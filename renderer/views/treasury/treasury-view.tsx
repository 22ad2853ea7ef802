import { View } from '../../ui/view';

export default function TreasuryView() {
  return <View title="Treasury">{null}</View>;
}
