import type { ReactNode } from 'react';
import type { Preview } from '#shared/contract/imports';
import { KIND_NAMES, READ_AS, type ReadAs } from '#shared/import-choices';
import { capitalised, listOf } from '#shared/words';
import { Button } from '../../ui/button';
import { optionsOf, Select } from '../../ui/choices';
import { DialogFoot } from '../../ui/dialog';
import styles from './kind-choice.module.css';

interface QuestionProps extends Extract<Preview, { kind: 'question' }> {
  foot: ReactNode;
  onAnswer(as: ReadAs): void;
}

export function Question({ sentence, kinds, foot, onAnswer }: QuestionProps) {
  return (
    <>
      <p role="alert">{sentence}</p>
      <DialogFoot>
        {foot}
        {kinds.map((kind, at) => (
          <Button
            key={kind}
            gold={kinds.length === 1}
            autoFocus={at === 0}
            onClick={() => onAnswer(kind)}
          >
            Read as {KIND_NAMES[kind].toLowerCase()}
          </Button>
        ))}
      </DialogFoot>
    </>
  );
}

interface KindProps {
  stage: Extract<Preview, { kind: 'findings' | 'question' }>;
  chosen: ReadAs | null;
  onChoose(as: ReadAs | null): void;
}

/** Says what the text was taken for, and lets the GM say otherwise. */
export function KindChoice({ stage, chosen, onChoose }: KindProps) {
  if (stage.kind === 'findings' && !chosen && !stage.excerpts.some(Boolean)) return null;
  const found = stage.kind === 'findings' ? stage.items : [];
  const kinds = READ_AS.filter((kind) => found.some((item) => item.kind === kind));
  const taken = chosen
    ? 'Whatever it holds'
    : capitalised(listOf(kinds.map((kind) => KIND_NAMES[kind])).toLowerCase());
  const others = READ_AS.filter((kind) => chosen || kinds.length > 1 || kind !== kinds[0]);
  return (
    <Select
      className={styles.kind}
      label="Read as"
      options={[[null, taken || 'Choose…'], ...optionsOf(others, KIND_NAMES)]}
      value={chosen}
      onChange={onChoose}
    />
  );
}
