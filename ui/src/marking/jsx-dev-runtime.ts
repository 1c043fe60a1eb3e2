import * as react from "react/jsx-dev-runtime";
import { markedProps, type Props } from "./marked-props.ts";

export type { JSX } from "react/jsx-dev-runtime";
export { Fragment } from "react/jsx-dev-runtime";

export const jsxDEV: typeof react.jsxDEV = (type, props, ...rest) =>
  react.jsxDEV(type, markedProps(type, props as Props), ...rest);
