// What `npm run dev` compiles JSX to.
import type { ElementType, Key } from 'react';
import * as react from 'react/jsx-dev-runtime';
import { type Props, withSecretsDrawn } from './secrets';

export { Fragment } from 'react';

export const jsxDEV = (type: ElementType, props: Props, key: Key | undefined, isStatic: boolean) =>
  react.jsxDEV(type, withSecretsDrawn(type, props), key, isStatic);
