import { useDigits } from '../../../actions/bindings';
import { Key } from '../../../ui/button';
import { Check, toggled } from '../../../ui/choices';

interface Props {
  members: { id: number; name: string }[];
  ids: number[];
  onChange(ids: number[]): void;
}

/** Each of the first nine is ticked by a digit. */
export function MemberChecks({ members, ids, onChange }: Props) {
  useDigits((digit) => {
    const id = members[digit - 1]?.id;
    if (id) onChange(toggled(ids, id, !ids.includes(id)));
  });
  return (
    <div className="stack tight">
      {members.map(({ id, name }, at) => (
        <div key={id} className="row">
          {at < 9 && <Key of={`${at + 1}`} />}
          <Check
            className="grow"
            value={ids.includes(id)}
            onChange={(on) => onChange(toggled(ids, id, on))}
          >
            {name}
          </Check>
        </div>
      ))}
    </div>
  );
}
