// The GM may put a %%secret%% in any text, and any view may show that text. So secrets are drawn
// here, as each element is made, and no view has to remember them.
import { createElement, type ElementType, Fragment, type ReactNode } from 'react';
import { partedAtSecrets, SECRET, withoutMarks } from '#shared/markup';
import styles from './secrets.module.css';

export interface Props {
  children?: ReactNode;
  title?: string | undefined;
  'aria-label'?: string | undefined;
}

export const SECRET_MARK = { className: styles.secret, title: 'Secret' };

const hasSecret = (node: ReactNode): node is string =>
  typeof node === 'string' && node.includes(SECRET);

export function drawSecrets(node: ReactNode): ReactNode {
  if (!hasSecret(node)) return node;
  const parts = partedAtSecrets(node).map(({ words, isSecret }) =>
    isSecret ? createElement('mark', SECRET_MARK, words) : words,
  );
  return createElement('span', null, ...parts);
}

const leaveOutMarks = (node: ReactNode): ReactNode => (hasSecret(node) ? withoutMarks(node) : node);

/** A component's own props are left as they are, since it may edit or save them. */
export function withSecretsDrawn(type: ElementType, props: Props): Props {
  if (typeof type !== 'string' && type !== Fragment) return props;
  const { children, title, 'aria-label': label } = props;
  const isList = Array.isArray(children);
  const isInside = isList ? children.some(hasSecret) : hasSecret(children);
  if (!isInside && !hasSecret(title) && !hasSecret(label)) return props;
  // Like a tooltip, an option can hold only text.
  const draw = type === 'option' ? leaveOutMarks : drawSecrets;
  return {
    ...props,
    ...(title && { title: withoutMarks(title) }),
    ...(label && { 'aria-label': withoutMarks(label) }),
    children: isList ? children.map(draw) : draw(children),
  };
}
