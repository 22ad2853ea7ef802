import { useState } from 'react';
import type { FactionPlanView, RumourView } from '#shared/contract/plots';
import { count } from '#shared/words';
import { Button, MoreButton } from '../../ui/button';
import { Section } from '../../ui/view';
import { PlanList } from '../../widgets/plots/plan-list';
import { RumourList } from '../../widgets/plots/rumour-list';

export function OpenPlans({ plans }: { plans: FactionPlanView[] }) {
  return (
    <Section
      title="Plans"
      tools={
        <Button compact action="factionPlan.new">
          New plan
        </Button>
      }
    >
      {plans.length === 0 && (
        <p className="dim small">Give a faction a plan, and it moves while the party is away.</p>
      )}
      <PlanList named plans={plans} />
    </Section>
  );
}

const isLead = ({ heardAt, followed }: RumourView): boolean => heardAt !== null && !followed;

/** The leads are where the players may go next. */
export function OpenRumours({ rumours }: { rumours: RumourView[] }) {
  const [all, setAll] = useState(false);
  const leads = rumours.filter(isLead);
  const unheard = rumours.filter(({ heardAt }) => heardAt === null).length;
  return (
    <Section
      title={all ? 'Rumours' : 'Rumours to follow'}
      tools={
        <Button compact action="rumour.new">
          New rumour
        </Button>
      }
    >
      {rumours.length === 0 && (
        <p className="dim small">A rumour gives the players somewhere to go.</p>
      )}
      {rumours.length > 0 && leads.length === 0 && !all && (
        <p className="dim small">The players have no lead that they have not followed.</p>
      )}
      <RumourList rumours={all ? rumours : leads} />
      {rumours.length > leads.length && (
        <MoreButton onClick={() => setAll(!all)}>
          {all ? 'Show only those to follow' : `Show all ${count(rumours.length, 'rumour')}`}
          {!all && unheard > 0 && `, ${unheard} not yet heard`}
        </MoreButton>
      )}
    </Section>
  );
}
