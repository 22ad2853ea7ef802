// What the worker can be asked to do. Nothing here may reach the campaign file.

import { guestWork } from '#features/guests/work';
import type { Task, Work } from '#play/jobs';
import { forecast } from '#rules/forecast/forecast';
import { aimHolding } from '#rules/forecast/holding/aim';
import { forecastHolding } from '#rules/forecast/holding/forecast';
import { chartDice } from '#rules/lab/dice-chart';
import { fileOf, sweepDuels, systemNamed } from '#rules/lab/sweep';
import type { JobName, Output } from '#shared/contract/index';

const WORK: Work<JobName> = {
  'forecast.run': forecast,
  'forecast.holding': forecastHolding,
  'forecast.aim': aimHolding,
  'lab.dice': ({ expressions }) => chartDice(expressions),
  'lab.duel': (duel) => [systemNamed(duel.system).odds(fileOf(duel))],
  'lab.sweep': ({ duel, sweep }) => sweepDuels(duel, sweep),
  ...guestWork,
};

export const answersTo = <Name extends JobName>({
  name,
  given,
}: Task<Name>): Iterable<Output<Name>> => WORK[name](given);
