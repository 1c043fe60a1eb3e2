import * as react from "react/jsx-runtime";
import { markedProps, type Props } from "./marked-props.ts";

export type { JSX } from "react/jsx-runtime";
export { Fragment } from "react/jsx-runtime";

export const jsx: typeof react.jsx = (type, props, key) =>
  react.jsx(type, markedProps(type, props as Props), key);

export const jsxs: typeof react.jsxs = (type, props, key) =>
  react.jsxs(type, markedProps(type, props as Props), key);
