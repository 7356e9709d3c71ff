// vitest.config.js leaves this file to Node, so it gets Ink and its dependencies as they were published.
export { renderToString } from 'ink';
export { default as Output } from '../../node_modules/ink/build/output.js';
