import { dateOf } from '#shared/calendar';
import type { RumourView } from '#shared/contract/plots';
import { useCalendar } from '../../data/calendar';
import { act, remove } from '../../data/commands';
import { Pill } from '../../ui/badges';
import { Check } from '../../ui/choices';
import { classes } from '../../ui/classes';
import { showDialog } from '../../ui/dialog';
import { Menu } from '../../ui/menu';
import { Name } from './name';
import styles from './plots.module.css';
import { RumourDialog } from './rumour-dialog';

function Row({ rumour }: { rumour: RumourView }) {
  const calendar = useCalendar();
  const { id, text, isTrue, heardAt, placeName, about } = rumour;
  const where = placeName ? ` in ${placeName}` : '';
  return (
    <li className={classes('row', styles.entry)} aria-label={text}>
      <Check
        label={`Heard: ${text}`}
        value={heardAt !== null}
        onChange={(heard) => act('rumour.setHeard', { id, heard })}
      />
      <div className="grow">
        <p>“{text}”</p>
        <p className="dim small">
          <Pill inline tone={isTrue ? 'green' : 'red'}>
            {isTrue ? 'True' : 'False'}
          </Pill>{' '}
          {about && (
            <>
              <Name subject={about.subject} className={styles.inText}>
                {about.name}
              </Name>
              {' · '}
            </>
          )}
          {heardAt === null
            ? `Told${where || ' in any town'}`
            : `Heard${where}, ${dateOf(calendar, heardAt)}`}
        </p>
      </div>
      <Menu
        label={`More for ${text}`}
        items={[
          ['Change…', () => showDialog(<RumourDialog rumour={rumour} />)],
          ['Delete', () => remove('the rumour', 'rumour.remove', { id })],
        ]}
      />
    </li>
  );
}

export function RumourList({ rumours }: { rumours: RumourView[] }) {
  return (
    rumours.length > 0 && (
      <ul>
        {rumours.map((rumour) => (
          <Row key={rumour.id} rumour={rumour} />
        ))}
      </ul>
    )
  );
}
