// What the build compiles JSX to, in the place of React's own.
import type { ElementType, Key } from 'react';
import * as react from 'react/jsx-runtime';
import { type Props, withSecretsDrawn } from './secrets';

export { Fragment } from 'react';

export const jsx = (type: ElementType, props: Props, key?: Key) =>
  react.jsx(type, withSecretsDrawn(type, props), key);

export const jsxs = (type: ElementType, props: Props, key?: Key) =>
  react.jsxs(type, withSecretsDrawn(type, props), key);
