import type { Overview } from '#shared/contract/campaign';
import { act, send } from '../data/commands';
import { Button } from '../ui/button';
import { Dialog, useClose } from '../ui/dialog';
import { Field, Form, numeric, useDraft } from '../ui/form';

export function CampaignDetails({ overview }: { overview: Overview }) {
  const close = useClose();
  const { draft, bind } = useDraft({ name: overview.name, night: String(overview.night) });
  const next = (
    <Button onClick={() => act('campaign.nextNight', {}).then(close)}>
      Start game night {overview.night + 1}
    </Button>
  );
  return (
    <Dialog title="Campaign">
      <Form
        submit={() => send('campaign.update', { name: draft.name, night: numeric(draft.night) })}
        onDone={close}
        action="Done"
        foot={next}
      >
        <Field label="Campaign name" {...bind('name')} autoFocus />
        <Field label="Game night" {...bind('night')} />
      </Form>
    </Dialog>
  );
}
